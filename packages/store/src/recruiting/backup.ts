import type { Selectable } from 'kysely'
import type { Database } from '../schema.ts'
import { CampaignPages, type StoredPageSettings } from './pages.ts'
import type { RecruitingTables } from './tables.ts'

type Columns<Table extends keyof RecruitingTables> = Omit<Selectable<RecruitingTables[Table]>, 'campaign'>

/** What an export holds of a campaign's page and people. Its ties to Discord belong to one server's bot, and stay there. */
export type RecruitingRow =
  | ({ readonly row: 'page' } & StoredPageSettings)
  | ({ readonly row: 'application' } & Columns<'applications'>)
  | ({ readonly row: 'player' } & Columns<'players'>)

export async function recruitingRows(db: Database, campaign: string): Promise<RecruitingRow[]> {
  const page = await new CampaignPages(db).find(campaign)
  const applications = db.selectFrom('applications').selectAll().where('campaign', '=', campaign).orderBy('number')
  const players = db
    .selectFrom('players')
    .select(['seat', 'link', 'name'])
    .where('campaign', '=', campaign)
    .where('link', 'in', db.selectFrom('links').select('hash'))
    .orderBy('seat')
  return [
    ...(page.revision > 0 ? [{ row: 'page', ...page } as const] : []),
    ...(await applications.execute()).map(({ campaign, ...rest }) => ({ row: 'application', ...rest }) as const),
    ...(await players.execute()).map((player) => ({ row: 'player', ...player }) as const),
  ]
}

export async function restoreRecruitingRow(db: Database, campaign: string, stored: RecruitingRow): Promise<void> {
  const columnsOf = <Row extends RecruitingRow>({ row, ...columns }: Row): Omit<Row, 'row'> => columns
  if (stored.row === 'page') await new CampaignPages(db).save(campaign, columnsOf(stored))
  else if (stored.row === 'player')
    await db
      .insertInto('players')
      .values({ campaign, ...columnsOf(stored) })
      .execute()
  else
    await db
      .insertInto('applications')
      .values({ campaign, ...columnsOf(stored) })
      .execute()
}
