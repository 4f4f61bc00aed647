import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { querySqlite } from '../../packages/store/test/sql.ts'

/** The versions that are frozen. */
export const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^\d+\.\d+\.\d+$/.test(name))

export function thaw(release, name) {
  return gunzipSync(readFileSync(join(import.meta.dirname, release, `${name}.gz`)))
}

export function thawJson(release, name) {
  return JSON.parse(thaw(release, name).toString())
}

export function eventTypesOf(release) {
  return JSON.parse(readFileSync(join(import.meta.dirname, release, 'event-types.json'), 'utf8'))
}

function fromTable(rows) {
  return rows
    .toSorted((a, b) => a.seq - b.seq)
    .map(({ campaign, format, audience, body }) => ({
      campaign,
      format: Number(format),
      audience: JSON.parse(audience),
      body,
    }))
}

function inSqlite(file) {
  const folder = mkdtempSync(join(tmpdir(), 'leyline-frozen-'))
  const path = join(folder, 'frozen.db')
  writeFileSync(path, file)
  const rows = querySqlite(path, 'select * from events')
  rmSync(folder, { recursive: true })
  return fromTable(rows)
}

/** JSON holds no raw tab or newline, so the backslash is all that `COPY` has escaped. */
function inDump(file) {
  const [, heading, table] = /^COPY public\.events \((.*?)\) FROM stdin;\n(.*?)\n\\\.$/ms.exec(file.toString())
  const columns = heading.split(', ')
  const rowOf = (line) => line.split('\t').map((cell, place) => [columns[place], cell.replaceAll('\\\\', '\\')])
  return fromTable(table.split('\n').map((line) => Object.fromEntries(rowOf(line))))
}

function inExport(file) {
  const [{ id }, ...rows] = file
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  return rows
    .filter(({ row }) => row === 'event')
    .map(({ format, audience, event }) => ({ campaign: id, format, audience, body: JSON.stringify(event) }))
}

const READERS = { 'sqlite.db': inSqlite, 'postgres.sql': inDump, 'operator.jsonl': inExport, 'referee.jsonl': inExport }

/** The events in one frozen file, read with none of the product's code. Each campaign's are in order. */
export function storedEvents(release, name) {
  return READERS[name](thaw(release, name))
}

/** Every frozen event as it was stored: `{campaign, format, audience, body}`, where `body` is its JSON text. */
export function frozenEvents(releases = RELEASES) {
  return releases.flatMap((release) => Object.keys(READERS).flatMap((name) => storedEvents(release, name)))
}
