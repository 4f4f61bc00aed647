import { promisify } from 'node:util'
import { gunzip, gzip } from 'node:zlib'
import type { Viewer } from '@leyline/rules/kernel'
import type { CheckpointColumns, Database } from './schema.ts'
import { hashOf } from './secrets.ts'

export interface CheckpointHead {
  /** It is one viewer's game as of this event of their stream. */
  readonly n: number
  /** The turn that was about to begin. */
  readonly turn: number
  /** The least `n` of the next one. */
  readonly due: number
  /** The hash of all that it and those before it show their viewer. */
  readonly seal: string
  /** The hash of its ground, which is the part of a game that seldom changes. Equal ones are stored once. */
  readonly ground: string
}

/** Each part is JSON. */
export interface Checkpoint extends Omit<CheckpointHead, 'ground'> {
  /** The place in the log of the event that follows it. */
  readonly seq: number
  readonly body: string
  readonly ground: string
  /** What was notable since the last one. */
  readonly landmarks: string
}

type CheckpointPart = 'body' | 'ground' | 'landmarks'

/** One part of a checkpoint, in the two forms in which it may be sent. */
interface PartBytes {
  readonly json: Buffer<ArrayBuffer>
  readonly gzipped: Buffer<ArrayBuffer>
}

class DamagedCheckpoint extends Error {}

/** Brotli would be a little smaller, but has no checksum to tell of damage. */
function deflated(text: string): Promise<Buffer> {
  return promisify(gzip)(text, { level: 9 })
}

/** The checkpoints of one viewer, in one format. They only save time. */
export class Checkpoints {
  readonly #db: Database
  readonly #key: Pick<CheckpointColumns, 'campaign' | 'viewer' | 'format'>

  constructor(db: Database, campaign: string, viewer: Viewer, format: number) {
    this.#db = db
    this.#key = { campaign, viewer, format }
  }

  /** Oldest first. */
  heads(): Promise<CheckpointHead[]> {
    return this.#db
      .selectFrom('checkpoints')
      .select(['n', 'turn', 'due', 'seal', 'ground'])
      .where((row) => row.and(this.#key))
      .orderBy('n')
      .execute()
  }

  async read({ n, ground }: CheckpointHead, part: CheckpointPart): Promise<PartBytes> {
    const { campaign } = this.#key
    const query =
      part === 'ground'
        ? this.#db
            .selectFrom('grounds')
            .select('body as bytes')
            .where((row) => row.and({ campaign, hash: ground }))
        : this.#db
            .selectFrom('checkpoints')
            .select(`${part} as bytes`)
            .where((row) => row.and({ ...this.#key, n }))
    const gzipped = Buffer.from((await query.executeTakeFirst())?.bytes ?? [])
    try {
      return { json: await promisify(gunzip)(gzipped, { chunkSize: 256 * 1024 }), gzipped }
    } catch (cause) {
      throw new DamagedCheckpoint(`The checkpoint at event ${n} is damaged`, { cause })
    }
  }

  /** As `read`, but damage throws all of them away, so that they are made again. */
  async use(head: CheckpointHead, part: CheckpointPart): Promise<PartBytes> {
    try {
      return await this.read(head, part)
    } catch (error) {
      if (!(error instanceof DamagedCheckpoint)) throw error
      const ground = { campaign: this.#key.campaign, hash: head.ground }
      if (part === 'ground')
        await this.#db
          .deleteFrom('grounds')
          .where((row) => row.and(ground))
          .execute()
      await this.clear()
      throw error
    }
  }

  /** Two servers make the same checkpoints, so either may store them. */
  async save({ body, ground, landmarks, ...head }: Checkpoint): Promise<void> {
    const [{ campaign }, hash] = [this.#key, hashOf(ground)]
    const stored = this.#db
      .selectFrom('grounds')
      .select('hash')
      .where((row) => row.and({ campaign, hash }))
    if (!(await stored.executeTakeFirst()))
      await this.#db
        .insertInto('grounds')
        .values({ campaign, hash, body: await deflated(ground) })
        .onConflict((conflict) => conflict.doNothing())
        .execute()
    await this.#db
      .insertInto('checkpoints')
      .values({ ...this.#key, ...head, ground: hash, body: await deflated(body), landmarks: await deflated(landmarks) })
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  }

  /** Those of other formats go too. */
  async clear(): Promise<void> {
    const { campaign, viewer } = this.#key
    await this.#db
      .deleteFrom('checkpoints')
      .where((row) => row.and({ campaign, viewer }))
      .execute()
  }
}
