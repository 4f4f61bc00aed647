import { setImmediate } from 'node:timers/promises'
import type { GameEvent } from '@leyline/events'
import { LIMITS } from '@leyline/protocol'
import { REFEREE, type Viewer, type When } from '@leyline/rules/kernel'
import type { Store, Written } from '@leyline/store'
import {
  fromSnapshot,
  NEW_GAME,
  PhaseFinder,
  replay,
  SNAPSHOT_FORMAT,
  toSnapshot,
  type Game,
  type PastPhase,
} from '@leyline/turn'
import { checkpointBefore, leaveCheckpoint, type Replayed } from './checkpoints.ts'

/** A snapshot is due once a new phase has opened and the least has passed, or once the most has. */
const EVENTS_BETWEEN_SNAPSHOTS = { least: 50, most: 1000 }

export function parse({ body }: { readonly body: string }): GameEvent {
  return JSON.parse(body) as GameEvent
}

/** The events after `from` and up to `end`, a page at a time, with a pause for other work after each. */
async function* read(
  store: Store,
  campaign: string,
  viewer: Viewer,
  from: number,
  end: number,
): AsyncGenerator<GameEvent[]> {
  for (let n = from; n < end;) {
    const { events } = await store.streams.page(campaign, viewer, n, LIMITS)
    if (events.length === 0) throw new Error(`The log ends at event ${n}, short of event ${end}`)
    yield events.slice(0, end - n).map(parse)
    n += events.length
    await setImmediate()
  }
}

/** Looks for a phase in the first `end` events of the log, and then in those that are about to follow them. */
export async function findPhase(
  store: Store,
  campaign: string,
  end: number,
  unstored: readonly Written[],
  when: When,
): Promise<PastPhase | undefined> {
  const { game, n } = (await checkpointBefore(store, campaign, end, when)) ?? { game: NEW_GAME, n: 0 }
  const finder = new PhaseFinder(when, game, n)
  for await (const events of read(store, campaign, REFEREE, n, end)) for (const event of events) finder.add(event)
  for (const written of unstored) finder.add(parse(written))
  return finder.pastPhase
}

/** Rebuilds one viewer's game from their stream alone, and leaves snapshots so that it never has far to go. */
export class Replayer {
  readonly #store: Store
  readonly #campaign: string
  readonly #viewer: Viewer
  #latest: Replayed | undefined
  #snapshotAt = 0
  #replaying: Promise<unknown> = Promise.resolve()

  constructor(store: Store, campaign: string, viewer: Viewer) {
    this.#store = store
    this.#campaign = campaign
    this.#viewer = viewer
  }

  /** The game as of event `end`, or later if it has already gone further. Callers take turns, so no event is replayed twice. */
  upTo(end: number): Promise<Game> {
    const game = this.#replaying.then(() => this.#replay(end))
    this.#replaying = Promise.allSettled([game]).then(() => undefined)
    return game
  }

  /** Takes a game that is already known to follow from the stream. */
  async keep(replayed: Replayed): Promise<void> {
    const { game, n } = replayed
    const isNewPhase = this.#latest !== undefined && game.state.now !== this.#latest.game.state.now
    const isNewTurn = game.state.now.turn > (this.#latest?.game.state.now.turn ?? Infinity)
    if (n >= (this.#latest?.n ?? 0)) this.#latest = replayed
    if (isNewTurn && this.#viewer === REFEREE) await leaveCheckpoint(this.#store, this.#campaign, replayed)
    if (n - this.#snapshotAt < EVENTS_BETWEEN_SNAPSHOTS[isNewPhase ? 'least' : 'most']) return
    this.#snapshotAt = n
    await this.#store.snapshots.save(this.#campaign, this.#viewer, SNAPSHOT_FORMAT, {
      n,
      body: JSON.stringify(toSnapshot(game)),
    })
  }

  async #replay(end: number): Promise<Game> {
    let { game, n } = this.#latest ?? (await this.#restore(end))
    for await (const events of read(this.#store, this.#campaign, this.#viewer, n, end)) {
      game = replay(events, game)
      n += events.length
    }
    await this.keep({ game, n })
    return game
  }

  async #restore(end: number): Promise<Replayed> {
    const snapshot = await this.#store.snapshots.find(this.#campaign, this.#viewer, SNAPSHOT_FORMAT)
    if (!snapshot || snapshot.n > end) return { game: NEW_GAME, n: 0 }
    this.#snapshotAt = snapshot.n
    return { game: fromSnapshot(JSON.parse(snapshot.body)), n: snapshot.n }
  }
}
