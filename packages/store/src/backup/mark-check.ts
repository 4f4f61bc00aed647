import type { Database } from '../schema.ts'
import { StreamLengths } from '../stream-lengths.ts'
import type { EventRow } from './rows.ts'

/** Works out a log's marks, a page at a time, and compares them with those that are stored. */
export class MarkCheck {
  readonly #db: Database
  readonly #campaign: string
  #streamLengths = new StreamLengths()
  #expected = 0

  constructor(db: Database, campaign: string) {
    this.#db = db
    this.#campaign = campaign
  }

  /** How many the pages so far call for. */
  get expected(): number {
    return this.#expected
  }

  /** The events of this page whose marks are missing or say something else. */
  async wrongIn(page: readonly EventRow[]): Promise<number[]> {
    const { streamLengths, marks } = this.#streamLengths.after(page)
    this.#streamLengths = streamLengths
    this.#expected += marks.length
    const wrong: number[] = []
    for (const { seq, counts } of marks) {
      const query = this.#db.selectFrom('marks').select('counts').where('campaign', '=', this.#campaign)
      if ((await query.where('seq', '=', seq).executeTakeFirst())?.counts !== counts) wrong.push(seq)
    }
    return wrong
  }
}
