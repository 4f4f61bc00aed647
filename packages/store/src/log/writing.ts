import type { Viewer } from '@leyline/rules/kernel'
import type { Written } from '../record.ts'
import { inBatches, type Database } from '../schema.ts'
import type { Mark, StreamLengths } from '../stream-lengths.ts'
import { rowsFor, type Block, type StoredEvent } from './blocks.ts'

/** Another writer got there first. The loser should catch up and decide again. */
export class LostRace extends Error {}

export interface CommandKey {
  readonly seat: Viewer
  readonly id: string
}

/** Rows for the end of a campaign's log. They are made before a transaction begins, to keep it short. */
export interface Appendix {
  readonly campaign: string
  readonly rows: readonly StoredEvent[]
  readonly blocks: readonly Block[]
  readonly marks: readonly Mark[]
  readonly commands: readonly CommandKey[]
  /** As they will be once it is stored. */
  readonly streamLengths: StreamLengths
}

/** An appendix that may need no more than its rows. */
export interface PlainCommit {
  readonly appendix: Appendix
  /** Whether its writer holds the campaign's id among its `Peers`. */
  readonly hasTurn: boolean
  /** Whether it has notices for the campaign's channels, if there are any. */
  readonly isNotable: boolean
}

/** A dialect's quickest ways to write to the log. */
export interface Appender {
  /** Stores commits, all or none. False leaves them to a transaction. */
  atOnce(commits: readonly PlainCommit[]): Promise<boolean>
  /** As `insertAppendix`. */
  within(transaction: Database, appendix: Appendix): Promise<void>
}

export function appendixOf(
  campaign: string,
  base: StreamLengths,
  entries: readonly (Written & Pick<StoredEvent, 'format' | 'at'>)[],
  commands: readonly CommandKey[],
): Appendix {
  const events = entries.map(({ format, at, audience, body }, index) => ({
    seq: base.seq + index + 1,
    format,
    at,
    audience: JSON.stringify(audience),
    body,
  }))
  return { campaign, commands, ...rowsFor(events), ...base.after(entries) }
}

/** Writes inside the caller's transaction. Throws `LostRace` if an event's place or a command's id is taken. */
export async function insertAppendix(db: Database, appendix: Omit<Appendix, 'streamLengths'>): Promise<void> {
  const { campaign } = appendix
  const events = appendix.rows.map((row) => ({ campaign, ...row, size: Buffer.byteLength(row.body) }))
  const commands = appendix.commands.map(({ seat, id }) => ({ campaign, seat, id }))
  const insertNew = async (table: 'events' | 'commands', rows: typeof events | typeof commands): Promise<void> => {
    const insert = db.insertInto(table).values(rows)
    const { numInsertedOrUpdatedRows } = await insert
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow()
    if (Number(numInsertedOrUpdatedRows) !== rows.length) throw new LostRace()
  }
  for (const rows of inBatches(events)) await insertNew('events', rows)
  for (const rows of inBatches(commands)) await insertNew('commands', rows)
  for (const rows of inBatches(appendix.blocks.map((block) => ({ campaign, ...block }))))
    await db.insertInto('event_blocks').values(rows).execute()
  for (const rows of inBatches(appendix.marks.map((mark) => ({ campaign, ...mark }))))
    await db.insertInto('marks').values(rows).execute()
}
