import type { GameEvent } from '@leyline/events'
import type { Landmark } from '@leyline/protocol'
import { REFEREE, seesAll, type Viewer } from '@leyline/rules/kernel'
import type { CheckpointHead, Checkpoints, Store } from '@leyline/store'
import {
  fromSnapshot,
  NEW_GAME,
  SNAPSHOT_FORMAT,
  withGround,
  type Game,
  type SnapshotGround,
  type LightSnapshot,
} from '@leyline/turn'

/** One viewer's game as of event `n` of their stream. */
export interface Replayed {
  readonly game: Game
  readonly n: number
}

export const UNPLAYED: Replayed = { game: NEW_GAME, n: 0 }

/** A letter is stored once, in the log, so its landmark keeps only its place there. */
export type StoredLandmark = Landmark & { readonly seq?: number }

export function toStored(landmark: Landmark, seq: number): StoredLandmark {
  return landmark.type === 'said' ? { ...landmark, event: undefined, seq } : landmark
}

/** The checkpoints that were folded from one viewer's stream, and from nothing else. */
export class ViewerCheckpoints {
  readonly stored: Checkpoints
  readonly #store: Store
  readonly #campaign: string

  constructor(store: Store, campaign: string, viewer: Viewer) {
    this.stored = store.checkpointsOf(campaign, seesAll(viewer) ? REFEREE : viewer, SNAPSHOT_FORMAT)
    this.#store = store
    this.#campaign = campaign
  }

  async gameAt(head: CheckpointHead): Promise<Replayed> {
    const ground = await this.#parsed<SnapshotGround>(head, 'ground')
    const body = await this.#parsed<LightSnapshot>(head, 'body')
    return { game: fromSnapshot(withGround(body, ground)), n: head.n }
  }

  /** The last that fits, unless it is damaged. */
  async latest(fits: (head: CheckpointHead) => boolean): Promise<Replayed | undefined> {
    const head = (await this.stored.heads()).findLast(fits)
    return head && this.gameAt(head).catch(() => undefined)
  }

  async landmarksOf(head: CheckpointHead): Promise<Landmark[]> {
    const landmarks = await this.#parsed<StoredLandmark[]>(head, 'landmarks')
    const bodies = await this.#store.streams.bodiesAt(
      this.#campaign,
      landmarks.flatMap(({ seq }) => seq ?? []),
    )
    return landmarks.map(({ seq, ...landmark }) =>
      seq === undefined ? landmark : { ...landmark, event: JSON.parse(bodies.get(seq) ?? '') as GameEvent },
    )
  }

  async #parsed<Part>(...which: Parameters<Checkpoints['use']>): Promise<Part> {
    return JSON.parse(String((await this.stored.use(...which)).json)) as Part
  }
}
