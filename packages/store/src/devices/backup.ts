import type { Database } from '../schema.ts'

/** What hangs on a campaign's links. Each names its link by the hash. */
export type DeviceRow =
  | {
      readonly row: 'key'
      readonly link: string
      readonly hash: string
      readonly kind: 'device' | 'loan'
      readonly label: string
      readonly createdAt: string
      readonly endsAt: number | null
    }
  | { readonly row: 'memo'; readonly link: string; readonly revision: number; readonly body: string }
  | { readonly row: 'holder'; readonly link: string; readonly account: string }

/** The keys of sessions are left out, since an account makes them again. */
export async function deviceRows(db: Database, campaign: string): Promise<DeviceRow[]> {
  const links = db.selectFrom('links').select('hash').where('campaign', '=', campaign)
  const keys = db
    .selectFrom('seat_keys')
    .select(['link', 'hash', 'kind', 'label', 'created_at as createdAt', 'ends_at as endsAt'])
    .where('link', 'in', links)
    .where('kind', '!=', 'session')
    .$narrowType<{ kind: 'device' | 'loan' }>()
  const memos = db.selectFrom('seat_memos').select(['link', 'revision', 'body']).where('link', 'in', links)
  const holders = db.selectFrom('account_seats').select(['link', 'account']).where('link', 'in', links)
  return [
    ...(await keys.orderBy('hash').execute()).map((key): DeviceRow => ({ row: 'key', ...key })),
    ...(await memos.orderBy('link').execute()).map((memo): DeviceRow => ({ row: 'memo', ...memo })),
    ...(await holders.orderBy('link').orderBy('account').execute()).map((holder): DeviceRow => ({
      row: 'holder',
      ...holder,
    })),
  ]
}

/** An account gets its seat back only if this database has the account. */
export async function restoreDeviceRow(db: Database, campaign: string, row: DeviceRow): Promise<void> {
  const { link } = row
  // Otherwise a file could bring a key to a seat of another campaign.
  const own = db.selectFrom('links').select('hash').where('campaign', '=', campaign).where('hash', '=', link)
  if (!(await own.executeTakeFirst())) throw new Error(`The file was altered: a ${row.row} has no link`)
  if (row.row === 'key') {
    const { hash, kind, label, createdAt, endsAt } = row
    await db
      .insertInto('seat_keys')
      .values({ link, hash, kind, label, created_at: createdAt, ends_at: endsAt })
      .execute()
  } else if (row.row === 'memo') {
    await db.insertInto('seat_memos').values({ link, revision: row.revision, body: row.body }).execute()
  } else if (await db.selectFrom('accounts').select('id').where('id', '=', row.account).executeTakeFirst()) {
    await db.insertInto('account_seats').values({ link, account: row.account }).execute()
  }
}
