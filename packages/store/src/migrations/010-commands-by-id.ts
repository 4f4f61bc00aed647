import { sql, type Kysely, type Migration } from 'kysely'
import { campaignTable, type BinaryType } from '../campaign-table.ts'

/** A command's key begins with its id rather than its seat, so that ids which rise with time share a page of the table. */
export function commandsById(binary: BinaryType): Migration {
  const rebuild = async (db: Kysely<unknown>): Promise<void> => {
    await db.schema.alterTable('commands').renameTo('commands_by_seat').execute()
    await campaignTable(db, 'commands', ['id', 'seat'], { seat: 'text', id: 'text' })
      .modifyEnd(sql`without rowid`)
      .execute()
    await sql`insert into commands (campaign, seat, id)
      select campaign, seat, id from commands_by_seat order by campaign, id, seat`.execute(db)
    await db.schema.dropTable('commands_by_seat').execute()
  }
  return {
    async up(db: Kysely<unknown>) {
      // SQLite cannot change a key, and its migrations are not given a transaction.
      if (binary === 'blob') await db.transaction().execute(rebuild)
      else
        await sql`alter table commands
          drop constraint commands_key, add constraint commands_key primary key (campaign, id, seat)`.execute(db)
    },
  }
}
