import type { Kysely, Migration } from 'kysely'
import { campaignTable, type BinaryType } from '../campaign-table.ts'

export function blocksAndCheckpoints(binary: BinaryType): Migration {
  return {
    async up(db: Kysely<unknown>) {
      const tables = [
        campaignTable(db, 'event_blocks', ['seq'], { seq: 'integer', first: 'integer', bytes: binary }),
        campaignTable(db, 'checkpoints', ['viewer', 'n'], {
          viewer: 'text',
          n: 'integer',
          seq: 'integer',
          format: 'integer',
          turn: 'integer',
          due: 'integer',
          seal: 'text',
          ground: 'text',
          landmarks: binary,
          body: binary,
        }),
        campaignTable(db, 'grounds', ['hash'], { hash: 'text', body: binary }),
        campaignTable(db, 'unfinished_campaigns', [], { at: 'double precision' }),
      ]
      for (const table of tables) await table.ifNotExists().execute()
    },
  }
}
