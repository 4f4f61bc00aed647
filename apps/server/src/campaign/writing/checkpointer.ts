import type { State } from '@leyline/campaign'
import { landmarkOf } from '@leyline/history'
import type { Landmark } from '@leyline/protocol'
import { REFEREE, seesAll, SPECTATOR, type Viewer } from '@leyline/rules/kernel'
import { hashOf, type CheckpointHead, type Store } from '@leyline/store'
import { advance, SNAPSHOT_FORMAT, toSnapshot, withoutGround } from '@leyline/turn'
import { Lanes } from '../../lanes.ts'
import { toStored, UNPLAYED, ViewerCheckpoints, type StoredLandmark } from '../views/checkpoints.ts'
import type { Replica } from '../replica.ts'
import { parse, streamPages } from '../views/stream-pages.ts'

/** A shorter stream is replayed in no time. Once one has chapters, they may be half as long. */
const LEAST_EVENTS = 1000
/** A chapter has at least an event for so many characters of its checkpoint. Compressed, the checkpoint is then the smaller. */
const CHARACTERS_TO_AN_EVENT = 2500
/** A founding of more characters takes as long to fetch as a chapter, so it is one by itself. */
const LEAST_LONG_FOUNDING = 500_000

const VIEWERS_AT_ONCE = 3

/** Those whose pages may be opened at any time. Anyone else's checkpoints are made when they are first asked for. */
function readersOf({ regents, clock, stage }: State): Viewer[] {
  const players = [...regents.values()].filter(({ id, bot }) => bot === null || clock.minded.includes(id))
  return [REFEREE, SPECTATOR, ...players.map(({ id }) => id), ...Object.keys(stage.roster)]
}

/** Folds each viewer's stream, and leaves a checkpoint between two turns wherever a chapter has grown long enough. */
export class Checkpointer {
  readonly #store: Store
  readonly #replica: Replica
  readonly #report: (error: unknown) => void
  readonly #leastEvents: number
  readonly #lanes = new Lanes(VIEWERS_AT_ONCE)
  readonly #working = new Set<Promise<void>>()
  /** For each viewer, how things stood when no more checkpoints were found to be due. */
  readonly #searched = new Map<Viewer, string>()
  #turn: number
  #stopped = false

  constructor(store: Store, replica: Replica, report: (error: unknown) => void, leastEvents = LEAST_EVENTS) {
    this.#leastEvents = leastEvents
    this.#store = store
    this.#replica = replica
    this.#report = report
    this.#turn = replica.game.state.now.turn
  }

  get isBusy(): boolean {
    return this.#working.size > 0
  }

  /** Sets to work if a turn has begun since it last looked. */
  follow(): void {
    const { state } = this.#replica.game
    if (state.now.turn > this.#turn) void this.#track(this.#bringUpEach(readersOf(state)))
    this.#turn = state.now.turn
  }

  /** Resolves once a viewer has all the checkpoints that are due. It never rejects. */
  bringUp(reader: Viewer): Promise<void> {
    const viewer = seesAll(reader) ? REFEREE : reader
    if (this.#replica.lengthFor(viewer) <= this.#leastEvents) return Promise.resolve()
    return this.#track(this.#lanes.run(viewer, () => this.#search(viewer)).catch(this.#report))
  }

  async stop(): Promise<void> {
    this.#stopped = true
    await Promise.all(this.#working)
  }

  /** One at a time, so that someone who is opening a page never waits behind them all. */
  async #bringUpEach(viewers: readonly Viewer[]): Promise<void> {
    for (const viewer of viewers) await this.bringUp(viewer)
  }

  #track(work: Promise<void>): Promise<void> {
    this.#working.add(work)
    return work.finally(() => this.#working.delete(work))
  }

  async #search(viewer: Viewer): Promise<void> {
    if (this.#stopped) return
    const checkpoints = new ViewerCheckpoints(this.#store, this.#replica.id, viewer)
    const [end, { now, epoch }] = [this.#replica.lengthFor(viewer), this.#replica.game.state]
    const standing = (head?: Pick<CheckpointHead, 'n'>): string => `${head?.n} ${now.turn} ${epoch}`
    const last = (await checkpoints.stored.heads()).at(-1)
    if (end <= (last?.due ?? 0) || this.#searched.get(viewer) === standing(last)) return
    this.#searched.set(viewer, standing(await this.#fold(checkpoints, viewer, last, end)))
  }

  /** Returns the latest checkpoint. */
  async #fold(
    checkpoints: ViewerCheckpoints,
    viewer: Viewer,
    from: CheckpointHead | undefined,
    end: number,
  ): Promise<Omit<CheckpointHead, 'ground'> | undefined> {
    let last: Omit<CheckpointHead, 'ground'> | undefined = from
    let { game } = from ? await checkpoints.gameAt(from) : UNPLAYED
    let [shown, stored]: [Landmark[], StoredLandmark[]] = [[], []]
    let hasLongFounding = false
    for await (const page of streamPages(this.#store, this.#replica.id, viewer, from?.n ?? 0, end)) {
      if (this.#stopped) break
      for (const { n, seq, body } of page) {
        const event = parse({ body })
        hasLongFounding ||= event.type === 'campaign-founded' && body.length > LEAST_LONG_FOUNDING
        const endsFounding = !last && hasLongFounding
        const isLongEnough = n > (last?.due ?? this.#leastEvents)
        if (event.type === 'phase-opened' && (endsFounding || (isLongEnough && event.turn > game.state.now.turn))) {
          const [light = '', ground = ''] = withoutGround(toSnapshot(game)).map((part) => JSON.stringify(part))
          if (!last) await checkpoints.stored.clear()
          last = {
            n: n - 1,
            turn: event.turn,
            due: n - 1 + Math.round(Math.max(this.#leastEvents / 2, light.length / CHARACTERS_TO_AN_EVENT)),
            seal: hashOf([SNAPSHOT_FORMAT, last?.seal, JSON.stringify(shown), light, ground].join()),
          }
          await checkpoints.stored.save({ ...last, seq, body: light, ground, landmarks: JSON.stringify(stored) })
          ;[shown, stored] = [[], []]
        }
        const before = game
        game = advance(before, event)
        const landmark = landmarkOf(n, event, before, game)
        if (!landmark) continue
        shown.push(landmark)
        stored.push(toStored(landmark, seq))
      }
    }
    return last
  }
}
