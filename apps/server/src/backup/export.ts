import { createHash } from 'node:crypto'
import type { BackupRow, CampaignRecord, Store } from '@leyline/store'
import { endLine, FILE_FORMAT, exportLine } from './format.ts'

/** The rows that a referee is not given. */
const PLAYERS_OWN: readonly BackupRow['row'][] = ['channel', 'calendar', 'key', 'memo', 'holder']

export interface ExportOptions {
  /** A referee is given neither the secret behind the dice nor the addresses, devices and plans of players. */
  readonly reader: 'operator' | 'referee'
  /** The time, in milliseconds since 1970. */
  readonly at: number
  /** No more is read until it resolves. */
  write(text: string): Promise<unknown>
}

export function isoTime(time: number): string {
  return new Date(time).toISOString()
}

/** Writes a whole campaign as JSON Lines. */
export async function exportCampaign(
  { backups }: Store,
  record: CampaignRecord,
  { reader, at, write }: ExportOptions,
): Promise<void> {
  const isWhole = reader === 'operator'
  const hash = createHash('sha256')
  const put = async (text: string): Promise<void> => {
    hash.update(text)
    await write(text)
  }
  await backups.copyOut(record, {
    begin: ({ secret, ...head }, { beat, outages }) => {
      const archived = head.archivedAt === undefined ? Infinity : Date.parse(head.archivedAt)
      return put(
        exportLine({
          row: 'leyline',
          format: FILE_FORMAT,
          ...head,
          exportedAt: isoTime(at),
          secret: isWhole ? secret : null,
          stoppedAt: isoTime(Math.min(beat, at, archived)),
          outages: outages
            .filter(({ from }) => from < archived)
            .map(({ from, to }) => ({ from: isoTime(from), to: isoTime(to) })),
        }),
      )
    },
    take: (rows) =>
      put(
        rows
          .filter(({ row }) => isWhole || !PLAYERS_OWN.includes(row))
          .map(exportLine)
          .join(''),
      ),
  })
  await write(endLine(hash.digest('hex')))
}
