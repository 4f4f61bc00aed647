export { copySqlite } from './copy-sqlite.ts'
export { upgradeRow, type EventRow, type BackupRow } from './rows.ts'
