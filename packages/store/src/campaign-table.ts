import type { ColumnDataType, CreateTableBuilder, Kysely } from 'kysely'

/** The one type that dialects spell differently. */
export type BinaryType = 'blob' | 'bytea'

/** A table of one campaign's rows, keyed by the campaign and `key`, with no column null. */
export function campaignTable(
  db: Kysely<unknown>,
  name: string,
  key: string[],
  columns: Record<string, ColumnDataType>,
): CreateTableBuilder<string, string> {
  let table: CreateTableBuilder<string, string> = db.schema
    .createTable(name)
    .addColumn('campaign', 'text', (column) => column.notNull().references('campaigns.id').onDelete('cascade'))
  for (const [column, type] of Object.entries(columns))
    table = table.addColumn(column, type, (builder) => builder.notNull())
  return table.addPrimaryKeyConstraint(`${name}_key`, ['campaign', ...key])
}
