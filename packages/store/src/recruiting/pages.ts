import { isStorable } from '@leyline/rules/kernel'
import type { Selectable } from 'kysely'
import type { Database } from '../schema.ts'
import type { RecruitingTables } from './tables.ts'

/** What a referee has chosen for a campaign's page. */
export interface StoredPageSettings {
  readonly visibility: 'private' | 'unlisted' | 'listed'
  readonly pitch: string
  readonly tableRules: string
  readonly takesApplications: boolean
  readonly withheld: string[]
  /** How many times they have been saved. */
  readonly revision: number
}

const UNSET: StoredPageSettings = {
  visibility: 'private',
  pitch: '',
  tableRules: '',
  takesApplications: true,
  withheld: [],
  revision: 0,
}

function settingsOf({ settings, visibility, revision }: Selectable<RecruitingTables['pages']>): StoredPageSettings {
  return { ...UNSET, ...(JSON.parse(settings) as Partial<StoredPageSettings>), visibility, revision }
}

/** Each campaign's page. It is private until its referee says otherwise, and so is a fork's. */
export class CampaignPages {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  async find(campaign: string): Promise<StoredPageSettings> {
    if (!isStorable(campaign)) return UNSET
    const row = await this.#db.selectFrom('pages').selectAll().where('campaign', '=', campaign).executeTakeFirst()
    return row ? settingsOf(row) : UNSET
  }

  /** The newest campaigns first, and none that is archived. */
  async listed(most: number): Promise<Map<string, StoredPageSettings>> {
    const rows = await this.#db
      .selectFrom('pages')
      .innerJoin('campaigns', 'campaigns.id', 'pages.campaign')
      .selectAll('pages')
      .where('visibility', '=', 'listed')
      .where('campaign', 'not in', this.#db.selectFrom('archived_campaigns').select('campaign'))
      .orderBy('created_at', 'desc')
      .limit(most)
      .execute()
    return new Map(rows.map((row) => [row.campaign, settingsOf(row)]))
  }

  /** Stores nothing, and returns false, if this revision or a later one is stored already. */
  async save(campaign: string, { visibility, revision, ...settings }: StoredPageSettings): Promise<boolean> {
    const row = { visibility, revision, settings: JSON.stringify(settings) }
    const { numInsertedOrUpdatedRows } = await this.#db
      .insertInto('pages')
      .values({ campaign, ...row })
      .onConflict((conflict) => conflict.column('campaign').doUpdateSet(row).where('pages.revision', '<', revision))
      .executeTakeFirstOrThrow()
    return Boolean(numInsertedOrUpdatedRows)
  }
}
