import type { Database } from '../schema.ts'
import type { OfLink } from './keys.ts'

/** What the devices of a link's holder share, and the game never reads: unread marks and plans, as one text. */
export class Memos {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** Revision 0 is empty. */
  async read(link: OfLink): Promise<{ revision: number; body: string }> {
    const query = this.#db.selectFrom('seat_memos').select(['revision', 'body']).where('link', '=', link.hash)
    return (await query.executeTakeFirst()) ?? { revision: 0, body: '' }
  }

  /** Stores the revision that follows `after`. False if that is not the latest. */
  async write(link: OfLink, after: number, body: string): Promise<boolean> {
    const next = { revision: after + 1, body }
    const query =
      after === 0
        ? this.#db
            .insertInto('seat_memos')
            .values({ link: link.hash, ...next })
            .onConflict((conflict) => conflict.doNothing())
            .returning('revision')
        : this.#db
            .updateTable('seat_memos')
            .set(next)
            .where((memo) => memo.and({ link: link.hash, revision: after }))
            .returning('revision')
    return (await query.executeTakeFirst()) !== undefined
  }
}
