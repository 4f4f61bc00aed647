import type { Viewer } from '@leyline/rules/kernel'
import type { Numbered } from './record.ts'
import type { Database } from './schema.ts'
import { hashOf } from './secrets.ts'
import { UNLESS_BUSY } from './sqlite.ts'

function seal({ n, body }: Numbered): string {
  return hashOf(`${n}:${body}`)
}

/** Each viewer's game as of some event of their stream. They only save time, and any of them may be deleted. */
export class Snapshots {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** One that is damaged, or of another format, counts as none. */
  async find(campaign: string, viewer: Viewer, format: number): Promise<Numbered | undefined> {
    const row = await this.#db
      .selectFrom('snapshots')
      .selectAll()
      .where('campaign', '=', campaign)
      .where('viewer', '=', viewer)
      .executeTakeFirst()
    return row?.format === format && row.hash === seal(row) ? { n: row.n, body: row.body } : undefined
  }

  async save(campaign: string, viewer: Viewer, format: number, snapshot: Numbered): Promise<void> {
    const content = { ...snapshot, format, hash: seal(snapshot) }
    await this.#db
      .insertInto('snapshots')
      .values({ campaign, viewer, ...content })
      .onConflict((conflict) => conflict.columns(['campaign', 'viewer']).doUpdateSet(content))
      .withPlugin(UNLESS_BUSY)
      .execute()
  }
}
