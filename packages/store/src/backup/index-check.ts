import type { Viewer } from '@leyline/rules/kernel'
import type { Database } from '../schema.ts'
import { StreamLengths, type IndexRow } from '../stream-lengths.ts'
import type { EventRow } from './rows.ts'

/** Works out the index of streams from the log, a page at a time, and compares it with the one that is stored. */
export class IndexCheck {
  readonly #db: Database
  readonly #campaign: string
  #streamLengths = new StreamLengths()
  #expected = 0

  constructor(db: Database, campaign: string) {
    this.#db = db
    this.#campaign = campaign
  }

  /** How many rows the pages so far call for. */
  get expected(): number {
    return this.#expected
  }

  /** The rows that this page calls for, and that are missing or say something else. */
  async wrongIn(page: readonly EventRow[]): Promise<IndexRow[]> {
    const { streamLengths, indexRows } = this.#streamLengths.after(page)
    this.#streamLengths = streamLengths
    this.#expected += indexRows.length
    const spans = new Map<Viewer, { from: number; to: number }>()
    for (const { viewer, n } of indexRows) spans.set(viewer, { from: spans.get(viewer)?.from ?? n, to: n })

    const keyOf = ({ viewer, n, own, seq }: IndexRow): string => `${n} ${own} ${seq} ${viewer}`
    const stored = new Set<string>()
    for (const [viewer, { from, to }] of spans) {
      const rows = await this.#db
        .selectFrom('streams')
        .select(['viewer', 'n', 'own', 'seq'])
        .where('campaign', '=', this.#campaign)
        .where('viewer', '=', viewer)
        .where('n', '>=', from)
        .where('n', '<=', to)
        .execute()
      for (const row of rows) stored.add(keyOf(row))
    }
    return indexRows.filter((place) => !stored.has(keyOf(place)))
  }
}
