export { copySqlite } from './copy-sqlite.ts'
export type { EventRow, BackupRow } from './rows.ts'
