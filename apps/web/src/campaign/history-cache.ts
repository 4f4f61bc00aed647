import type { History } from '@leyline/client'
import { NOTHING_REMEMBERED, type Bearings, type Remembered } from '@leyline/history'
import type { SeenEvent } from '@leyline/protocol'
import type { Viewer } from '@leyline/rules/kernel'
import { SNAPSHOT_FORMAT } from '@leyline/turn'
import { delMany, getMany, keys, setMany } from 'idb-keyval'

const PREFIX = 'leyline/history/'
const PAUSE_MS = 2000

interface HeldSeat {
  readonly campaign: string
  readonly seat: Viewer
}

function prefixOf({ campaign, seat }: HeldSeat): string {
  return `${PREFIX}${SNAPSHOT_FORMAT}/${JSON.stringify([campaign, seat])}/`
}

function ignore(): void {}

/** Erases the histories of all other seats, which hold their secrets, and those of other releases. */
export async function keepHistoriesOf(seats: readonly HeldSeat[]): Promise<void> {
  const isStale = (key: string): boolean =>
    key.startsWith(PREFIX) && !seats.some((seat) => key.startsWith(prefixOf(seat)))
  try {
    await delMany((await keys()).map(String).filter(isStale))
  } catch {
    // Storage that is blocked holds none.
  }
}

/** What a seat's page has fetched, for its next visit. It only saves time, so storage that is full or blocked is no fault. */
export class HistoryCache {
  readonly #prefix: string
  #bearings: Bearings | undefined
  #savedLength = 0
  #timer: number | undefined
  #isErased = false

  constructor(seat: HeldSeat) {
    this.#prefix = prefixOf(seat)
  }

  async read(): Promise<Remembered> {
    try {
      const [bearings, events = '[]'] = await getMany<string | undefined>(this.#keys)
      this.#bearings = bearings === undefined ? NOTHING_REMEMBERED.bearings : (JSON.parse(bearings) as Bearings)
      return { bearings: this.#bearings, events: JSON.parse(events) as SeenEvent[] }
    } catch {
      return NOTHING_REMEMBERED
    }
  }

  /** The first call saves at once, and later ones are gathered. */
  keep(bearings: Bearings, history: History): void {
    if (this.#timer !== undefined || history.length === this.#savedLength) return
    const save = (): void => void this.#save(bearings, history).catch(ignore)
    this.#timer = window.setTimeout(save, this.#savedLength === 0 ? 0 : PAUSE_MS)
  }

  async erase(): Promise<void> {
    this.#isErased = true
    try {
      await delMany(this.#keys)
    } catch {
      // Storage that is blocked holds none.
    }
  }

  get #keys(): [bearings: string, events: string] {
    return [`${this.#prefix}bearings`, `${this.#prefix}events`]
  }

  async #save(bearings: Bearings, history: History): Promise<void> {
    const texts: [string, string][] = [[this.#keys[1], JSON.stringify(history.events)]]
    if (bearings !== this.#bearings) texts.push([this.#keys[0], JSON.stringify(bearings)])
    ;[this.#timer, this.#savedLength, this.#bearings] = [undefined, history.length, bearings]
    if (!this.#isErased) await setMany(texts)
  }
}
