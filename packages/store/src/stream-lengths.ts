import type { Audience } from '@leyline/events'
import { REFEREE, seesAll, type Viewer } from '@leyline/rules/kernel'
import { sql } from 'kysely'
import type { Database } from './schema.ts'

/** The stream of public events. No seat may have this id. */
export const EVERYONE = 'all'

/** A row of the index of streams. */
export interface IndexRow {
  readonly viewer: Viewer
  readonly n: number
  /** How many events up to this one were addressed to this viewer by name. */
  readonly own: number
  readonly seq: number
}

/**
 * How long every viewer's stream is. A stream is the public events merged with the viewer's own, and the two are
 * indexed apart, so that a public event costs one row however many seats there are. The referee's stream is the log.
 */
export class StreamLengths {
  readonly seq: number
  readonly #own: ReadonlyMap<Viewer, number>

  constructor(seq = 0, own: ReadonlyMap<Viewer, number> = new Map()) {
    this.seq = seq
    this.#own = own
  }

  lengthFor(viewer: Viewer): number {
    return seesAll(viewer) ? this.seq : lengthOf(this.#own, viewer)
  }

  /** The lengths once these are appended, and their rows of the index. */
  after(entries: readonly { readonly audience: Audience }[]): { streamLengths: StreamLengths; indexRows: IndexRow[] } {
    const counts = new Map(this.#own)
    const indexRows: IndexRow[] = []
    for (const [index, { audience }] of entries.entries()) {
      for (const viewer of audience === 'all' ? [EVERYONE] : new Set(audience)) {
        if (viewer === REFEREE) continue
        const own = (counts.get(viewer) ?? 0) + 1
        counts.set(viewer, own)
        indexRows.push({
          viewer,
          n: viewer === EVERYONE ? own : lengthOf(counts, viewer),
          own,
          seq: this.seq + index + 1,
        })
      }
    }
    return { streamLengths: new StreamLengths(this.seq + entries.length, counts), indexRows }
  }
}

function lengthOf(counts: ReadonlyMap<Viewer, number>, viewer: Viewer): number {
  return (counts.get(EVERYONE) ?? 0) + (counts.get(viewer) ?? 0)
}

/** It steps through the index from one viewer to the next, so it costs the same at any length of log. */
export async function readStreamLengths(db: Database, campaign: string): Promise<StreamLengths> {
  const { rows } = await sql<{ seq: number | null; viewer: Viewer | null; own: number | null }>`
    with recursive viewers (viewer) as (
      select min(viewer) from streams where campaign = ${campaign}
      union all
      select (select min(viewer) from streams where campaign = ${campaign} and viewer > viewers.viewer)
      from viewers where viewer is not null
    )
    select
      viewer,
      (select own from streams where campaign = ${campaign} and viewer = viewers.viewer order by n desc limit 1) as own,
      (select max(seq) from events where campaign = ${campaign}) as seq
    from viewers`.execute(db)
  const counts = rows.flatMap(({ viewer, own }) => (viewer === null ? [] : [[viewer, own ?? 0] as const]))
  return new StreamLengths(rows[0]?.seq ?? 0, new Map(counts))
}
