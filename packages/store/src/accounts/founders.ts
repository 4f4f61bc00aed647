import type { Database } from '../schema.ts'

/** The founder has as many campaigns as the host allows. */
export class QuotaSpent extends Error {
  readonly quota: number

  constructor(quota: number) {
    super('The founder’s quota is spent')
    this.quota = quota
  }
}

export async function founderOf(db: Database, campaign: string): Promise<string | undefined> {
  return (await db.selectFrom('founders').select('account').where('campaign', '=', campaign).executeTakeFirst())
    ?.account
}

/** Counts a new campaign against an account's quota, in the transaction that founds it. */
export async function chargeFounder(transaction: Database, account: string, campaign: string): Promise<void> {
  // The update changes nothing. It locks the row, so that two foundings cannot both take the last place.
  const locked = await transaction
    .updateTable('accounts')
    .set((row) => ({ quota: row.ref('quota') }))
    .where('id', '=', account)
    .returning('quota')
    .executeTakeFirst()
  const founded = await transaction.selectFrom('founders').select('campaign').where('account', '=', account).execute()
  if (founded.length >= (locked?.quota ?? 0)) throw new QuotaSpent(locked?.quota ?? 0)
  await transaction.insertInto('founders').values({ campaign, account }).execute()
}
