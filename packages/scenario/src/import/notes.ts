import type { MapLayer, ReadColumn, UnknownColumn, UnmatchedName } from './report.ts'
import { clipped, quoted, someOf, Warnings } from './warnings.ts'

/** What an import has to tell its user. */
export class ImportNotes {
  readonly warnings = new Warnings()
  readonly unknownColumns: UnknownColumn[] = []
  readonly readColumns: ReadColumn[] = []
  readonly layers: MapLayer[] = []
  readonly unlistedShapes: string[] = []
  readonly unmatchedNames: UnmatchedName[] = []

  warn(warning: string): void {
    this.warnings.add(warning)
  }

  /** A warning about a row or a sheet. It joins any other that differs only in what it first quotes, or in `subject`. */
  warnAt(place: string, warning: string, subject = /".*?"/.exec(warning)?.[0] ?? ''): void {
    this.warnings.addAt(place, warning, subject)
  }

  /** One warning about many things, if there are any. */
  warnOf(names: readonly string[], warning: (list: string) => string): void {
    if (names.length > 0) this.warn(warning(someOf(names)))
  }

  leaveOut(table: string, columns: readonly UnknownColumn[]): void {
    this.unknownColumns.push(...columns)
    const list = someOf(columns.map(({ column }) => quoted(column)))
    const subject = `${columns.length === 1 ? 'this column was' : 'these columns were'} not read: ${list}`
    if (columns.length > 0) this.warnAt(table, `${subject}.`, '')
  }

  /** Adds what a row says to what is known. Where two rows differ the first stands, and the user is told. */
  merge<T extends object>(known: T, said: Partial<T>, subject: string, place: string): void {
    for (const [field, value] of Object.entries(said)) {
      const old: unknown = Reflect.get(known, field)
      if (value === undefined || old === value) continue
      if (old === undefined) Reflect.set(known, field, value)
      else if (JSON.stringify(old) !== JSON.stringify(value)) {
        const [here, earlier] = [value, old].map((either) => clipped(JSON.stringify(either)))
        const clash = `the ${field} of ${subject} is ${here} here. The earlier ${earlier} was kept`
        this.warnAt(place, `${clash}.`, clash)
      }
    }
  }
}
