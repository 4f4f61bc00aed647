import { listed } from '@leyline/rules/words'
import type { UnknownColumn, UnmatchedName } from './report.ts'

const LONGEST_QUOTE = 60
const MOST_LISTED = 12

export function quoted(text: string): string {
  const line = text.replaceAll('\n', ' ')
  return `"${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}"`
}

/** "a, b, c and 40 more". */
export function someOf(names: readonly string[]): string {
  return listed(
    names.length > MOST_LISTED + 1 ? [...names.slice(0, MOST_LISTED), `${names.length - MOST_LISTED} more`] : names,
  )
}

/** What an import has to tell its user. */
export class ImportNotes {
  readonly warnings = new Set<string>()
  readonly unknownColumns: UnknownColumn[] = []
  readonly unmatchedNames: UnmatchedName[] = []

  warn(warning: string): void {
    this.warnings.add(warning)
  }

  /** One warning about many things, if there are any. */
  warnOf(names: readonly string[], warning: (list: string) => string): void {
    if (names.length > 0) this.warn(warning(someOf(names)))
  }

  leaveOut(table: string, columns: readonly UnknownColumn[]): void {
    this.unknownColumns.push(...columns)
    this.warnOf(
      columns.map(({ column }) => quoted(column)),
      (list) => `${table}: ${columns.length === 1 ? 'this column was' : 'these columns were'} not read: ${list}.`,
    )
  }

  /** Adds what a row says to what is known. Where two rows differ the first stands, and the user is told. */
  merge<T extends object>(known: T, said: Partial<T>, subject: string, place: string): void {
    for (const [field, value] of Object.entries(said)) {
      const old: unknown = Reflect.get(known, field)
      if (value === undefined || old === value) continue
      if (old === undefined) Reflect.set(known, field, value)
      else if (JSON.stringify(old) !== JSON.stringify(value)) {
        this.warn(
          `${place}: the ${field} of ${subject} is ${JSON.stringify(value)} here. The earlier ${JSON.stringify(old)} was kept.`,
        )
      }
    }
  }
}
