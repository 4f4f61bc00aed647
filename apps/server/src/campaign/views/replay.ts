import { REFEREE, type Viewer, type When } from '@leyline/rules/kernel'
import type { Store, Written } from '@leyline/store'
import {
  fromSnapshot,
  PhaseFinder,
  replay,
  SNAPSHOT_FORMAT,
  toSnapshot,
  type Game,
  type PastPhase,
} from '@leyline/turn'
import { UNPLAYED, ViewerCheckpoints, type Replayed } from './checkpoints.ts'
import { parse, streamPages } from './stream-pages.ts'

/** A snapshot is due once a new phase has opened and the least has passed, or once the most has. */
const EVENTS_BETWEEN_SNAPSHOTS = { least: 50, most: 1000 }
/** A large world's are further apart, since each takes longer to write. */
const EVENTS_TO_A_PROVINCE = 5

/** Looks for a phase in the first `end` events of the log, and then in those that are about to follow them. */
export async function findPhase(
  store: Store,
  campaign: string,
  end: number,
  unstored: readonly Written[],
  when: When,
): Promise<PastPhase | undefined> {
  const checkpoints = new ViewerCheckpoints(store, campaign, REFEREE)
  const { game, n } = (await checkpoints.latest((head) => head.n <= end && head.turn <= when.turn)) ?? UNPLAYED
  const finder = new PhaseFinder(when, game, n)
  for await (const page of streamPages(store, campaign, REFEREE, n, end)) for (const row of page) finder.add(parse(row))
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

  /** Takes a game that follows from the stream, and whose snapshots someone else leaves. */
  adopt(replayed: Replayed): void {
    this.#latest = replayed
    this.#snapshotAt = replayed.n
  }

  /** Takes a game that is already known to follow from the stream. */
  async keep(replayed: Replayed): Promise<void> {
    const { game, n } = replayed
    const isNewPhase = this.#latest !== undefined && game.state.now !== this.#latest.game.state.now
    if (n >= (this.#latest?.n ?? 0)) this.#latest = replayed
    const spacing = EVENTS_BETWEEN_SNAPSHOTS[isNewPhase ? 'least' : 'most']
    if (n - this.#snapshotAt < Math.max(spacing, EVENTS_TO_A_PROVINCE * game.state.provinces.size)) return
    this.#snapshotAt = n
    const body = JSON.stringify(toSnapshot(game))
    await this.#store.snapshots.save(this.#campaign, this.#viewer, SNAPSHOT_FORMAT, { n, body })
  }

  async #replay(end: number): Promise<Game> {
    let { game, n } = this.#latest ?? (await this.#restore(end))
    for await (const page of streamPages(this.#store, this.#campaign, this.#viewer, n, end)) {
      game = replay(page.map(parse), game)
      n += page.length
    }
    await this.keep({ game, n })
    return game
  }

  /** From the snapshot or a checkpoint, whichever is later. */
  async #restore(end: number): Promise<Replayed> {
    const found = await this.#store.snapshots.find(this.#campaign, this.#viewer, SNAPSHOT_FORMAT)
    const snapshot = found && found.n <= end ? found : undefined
    const checkpoints = new ViewerCheckpoints(this.#store, this.#campaign, this.#viewer)
    const checkpoint = await checkpoints.latest(({ n }) => n <= end && n > (snapshot?.n ?? 0))
    this.#snapshotAt = checkpoint?.n ?? snapshot?.n ?? 0
    return checkpoint ?? (snapshot ? { game: fromSnapshot(JSON.parse(snapshot.body)), n: snapshot.n } : UNPLAYED)
  }
}
