import type { Kysely, Migration } from 'kysely'
import { campaignTable } from '../campaign-table.ts'

export const archivedCampaigns: Migration = {
  async up(db: Kysely<unknown>) {
    const tables = [
      campaignTable(db, 'archived_campaigns', [], { at: 'text' }),
      campaignTable(db, 'campaign_outages', ['began'], { began: 'double precision', ended: 'double precision' }),
    ]
    for (const table of tables) await table.ifNotExists().execute()
  },
}
