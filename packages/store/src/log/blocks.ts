import { setImmediate } from 'node:timers/promises'
import { deflateSync, inflateSync } from 'node:zlib'
import type { Schema } from '../schema.ts'

/** An event as it is stored. Its audience and its body are JSON. */
export type StoredEvent = Pick<Schema['events'], 'seq' | 'format' | 'at' | 'audience' | 'body'>

export type Block = Omit<Schema['event_blocks'], 'campaign'>

/** Fewer events than this save too little to be worth packing. */
const LEAST_PACKED = 32
/** A reader of one event inflates about this much. */
const BLOCK_CHARACTERS = 64_000
const [TAB, NEWLINE] = [9, 10]

/** Runs of events that share a time and a format, as those of one commit do. */
function runsOf(events: readonly StoredEvent[]): StoredEvent[][] {
  const runs: StoredEvent[][] = []
  for (const event of events) {
    const run = runs.at(-1)
    if (run?.[0]?.at === event.at && run[0].format === event.format) run.push(event)
    else runs.push([event])
  }
  return runs
}

function* blocksOf(events: readonly StoredEvent[]): Generator<Block> {
  let lines: string[] = []
  let characters = 0
  for (const event of events) {
    lines.push(`${event.audience}\t${event.body}\n`)
    characters += event.body.length
    if (characters < BLOCK_CHARACTERS && event !== events.at(-1)) continue
    yield { first: event.seq - lines.length + 1, seq: event.seq, bytes: deflateSync(lines.join('')) }
    ;[lines, characters] = [[], 0]
  }
}

/**
 * How consecutive events are stored. A long commit is deflated into blocks, but for its first and last events. So the
 * rows alone still settle races and give the log's length, and a packed event has the time and format of the next row.
 */
export function rowsFor(events: readonly StoredEvent[]): { rows: StoredEvent[]; blocks: Block[] } {
  const runs = runsOf(events)
  const isLong = (run: readonly StoredEvent[]): boolean => run.length >= LEAST_PACKED
  return {
    rows: runs.flatMap((run) => (isLong(run) ? [...run.slice(0, 1), ...run.slice(-1)] : run)),
    blocks: runs.filter(isLong).flatMap((run) => [...blocksOf(run.slice(1, -1))]),
  }
}

/** A block that has been inflated. Most readers want few of its events, so each part is decoded when it is asked for. */
export class OpenBlock {
  readonly first: number
  readonly last: number
  readonly #text: Buffer
  readonly #starts = [0]

  private constructor({ first, seq }: Block, text: Buffer) {
    this.first = first
    this.last = seq
    this.#text = text
    for (let end = text.indexOf(NEWLINE); end >= 0; end = text.indexOf(NEWLINE, end + 1)) this.#starts.push(end + 1)
  }

  /** Handing a block to another thread takes longer than inflating it. Other work has its turn first. */
  static async of(block: Block): Promise<OpenBlock> {
    await setImmediate()
    try {
      return new OpenBlock(block, inflateSync(block.bytes, { chunkSize: 1.25 * BLOCK_CHARACTERS }))
    } catch (cause) {
      throw new Error(`Events ${block.first} to ${block.seq} are damaged`, { cause })
    }
  }

  audienceAt(seq: number): string {
    const start = this.#starts[seq - this.first]
    return this.#text.toString('utf8', start, this.#text.indexOf(TAB, start))
  }

  bodyAt(seq: number): string {
    const [start, next = 0] = [this.#starts[seq - this.first], this.#starts[seq - this.first + 1]]
    return this.#text.toString('utf8', this.#text.indexOf(TAB, start) + 1, next - 1)
  }
}
