import { maySee, type Viewer } from '@leyline/rules/kernel'
import type { Numbered, Written } from '@leyline/store'

/** The JSON of a page or a frame. Each `n` is spliced into its event's stored text, which is never parsed again. */
export function pageText({ events, more }: { events: readonly Numbered[]; more: boolean }): string {
  return `{"events":[${events.map(({ n, body }) => `{"n":${n},${body.slice(1)}`).join(',')}],"more":${more}}`
}

/** An event longer than this is encoded once, and is a fragment of each viewer's frame. */
const LONG = 100_000

/** The frames in which one commit goes to each viewer. */
export class Frames {
  readonly #entries: readonly Written[]
  readonly #encoded = new Map<Written, Buffer>()

  constructor(entries: readonly Written[]) {
    this.#entries = entries
  }

  /** As `pageText`, for a viewer whose stream had `after` events. */
  for(viewer: Viewer, after: number): Buffer[] {
    const parts: Buffer[] = []
    let [text, n] = ['{"events":[', after]
    for (const entry of this.#entries) {
      if (!maySee(viewer, entry.audience)) continue
      text += `${n === after ? '' : ','}{"n":${++n},`
      if (entry.body.length < LONG) text += entry.body.slice(1)
      else {
        const encoded = this.#encoded.get(entry) ?? Buffer.from(entry.body).subarray(1)
        this.#encoded.set(entry, encoded)
        parts.push(Buffer.from(text), encoded)
        text = ''
      }
    }
    return [...parts, Buffer.from(`${text}],"more":false}`)]
  }
}
