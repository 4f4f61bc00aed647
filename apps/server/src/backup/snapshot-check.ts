import { isDeepStrictEqual } from 'node:util'
import { landmarkOf } from '@leyline/history'
import { maySee, seesAll, type Viewer } from '@leyline/rules/kernel'
import type { CheckpointHead, EventRow, Numbered, Store } from '@leyline/store'
import { advance, NEW_GAME, SNAPSHOT_FORMAT, toSnapshot, withoutGround } from '@leyline/turn'
import { toStored, ViewerCheckpoints, type StoredLandmark } from '../campaign/views/checkpoints.ts'
import { messageOf } from '../errors.ts'
import type { PlayedRow } from './replay.ts'

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

/** The path to the first place where two unequal values differ, such as `state.domains.2.gb`. */
function pathToDifference(one: unknown, other: unknown): string[] {
  if (!isObject(one) || !isObject(other)) return []
  const key = Object.keys({ ...one, ...other }).find((name) => !isDeepStrictEqual(one[name], other[name]))
  return key === undefined ? [] : [key, ...pathToDifference(one[key], other[key])]
}

function differenceBetween(stored: unknown, replayed: unknown): string | undefined {
  const plain: unknown = JSON.parse(JSON.stringify(replayed))
  return isDeepStrictEqual(stored, plain) ? undefined : pathToDifference(stored, plain).join('.')
}

/** Follows one viewer's stream as the log is read, and compares it with their snapshot and checkpoints on the way. */
export class SnapshotCheck {
  readonly viewer: Viewer
  readonly problems: string[] = []
  readonly #checkpoints: ViewerCheckpoints
  /** Those that are still to come, the next one last. */
  #heads: CheckpointHead[] = []
  #snapshot: Numbered | undefined
  #landmarks: StoredLandmark[] = []
  #game = NEW_GAME
  #n = 0

  private constructor(store: Store, campaign: string, viewer: Viewer) {
    this.viewer = viewer
    this.#checkpoints = new ViewerCheckpoints(store, campaign, viewer)
  }

  static async open(store: Store, campaign: string, viewer: Viewer, hasSnapshot: boolean): Promise<SnapshotCheck> {
    const check = new SnapshotCheck(store, campaign, viewer)
    check.#heads = (await check.#checkpoints.stored.heads()).reverse()
    check.#snapshot = await store.snapshots.find(campaign, viewer, SNAPSHOT_FORMAT)
    if (hasSnapshot && !check.#snapshot)
      check.problems.push(`The snapshot for ${viewer} is damaged, and the server ignores it`)
    return check
  }

  /** How many are yet to be compared. */
  get remaining(): number {
    return this.#heads.length + (this.#snapshot ? 1 : 0)
  }

  /** Takes a page of the whole log. */
  async add(page: readonly (PlayedRow & Pick<EventRow, 'seq' | 'audience'>)[]): Promise<void> {
    for (const { seq, audience, event, game: truth } of page) {
      if (this.remaining === 0) return
      if (!maySee(this.viewer, audience)) continue
      const before = this.#game
      this.#game = seesAll(this.viewer) ? truth : advance(before, event)
      const landmark = landmarkOf(++this.#n, event, before, this.#game)
      if (landmark) this.#landmarks.push(toStored(landmark, seq))
      if (this.#n === this.#snapshot?.n) this.#compareSnapshot(this.#snapshot)
      const head = this.#heads.at(-1)
      if (this.#n === head?.n) await this.#compareCheckpoint(head)
    }
  }

  /** A server may store more while the log is read, so one that lies beyond it is wrong only if it is beyond the stream now. */
  finish(streamLength: number): void {
    const beyond = { snapshot: this.#snapshot?.n, checkpoint: this.#heads[0]?.n }
    for (const [what, n = 0] of Object.entries(beyond))
      if (n > streamLength)
        this.problems.push(`The ${what} for ${this.viewer} is of event ${n}, but its stream ends at ${streamLength}`)
  }

  #compareSnapshot({ body }: Numbered): void {
    this.#snapshot = undefined
    this.#note('snapshot', differenceBetween(JSON.parse(body), toSnapshot(this.#game)))
  }

  async #compareCheckpoint(head: CheckpointHead): Promise<void> {
    this.#heads.pop()
    const [body, ground] = withoutGround(toSnapshot(this.#game))
    const replayed = { body, ground, landmarks: this.#landmarks.splice(0) }
    try {
      const stored: Record<string, unknown> = {}
      for (const part of ['body', 'ground', 'landmarks'] as const)
        stored[part] = JSON.parse(String((await this.#checkpoints.stored.read(head, part)).json))
      this.#note('checkpoint', differenceBetween(stored, replayed))
    } catch (error) {
      this.#heads = []
      this.problems.push(`For ${this.viewer}: ${messageOf(error)}`)
    }
  }

  #note(what: string, path: string | undefined): void {
    if (path !== undefined)
      this.problems.push(`The ${what} for ${this.viewer} differs from a replay of ${this.#n} events at ${path}`)
  }
}
