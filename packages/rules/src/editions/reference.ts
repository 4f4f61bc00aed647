import { capitalised, spaced } from '../kernel/words.ts'

export interface ReferenceTable {
  readonly title: string
  readonly columns: readonly string[]
  readonly rows: readonly (readonly (string | number)[])[]
}

export function rowsOf<T>(
  table: Readonly<Record<string, T>>,
  cells: (entry: T) => (string | number)[],
): ReferenceTable['rows'] {
  return Object.entries(table).map(([name, entry]) => [capitalised(spaced(name)), ...cells(entry)])
}

export function figureTable(title: string, rows: Readonly<Record<string, string | number>>): ReferenceTable {
  return { title, columns: ['Figure', 'Value'], rows: Object.entries(rows) }
}

/** The bands that start at these figures: "1", "2–3", "4+". */
export function bandNames(starts: readonly number[]): string[] {
  return starts.map((start, band) => {
    const next = starts[band + 1]
    if (next === undefined) return `${start}+`
    return next - 1 > start ? `${start}–${next - 1}` : String(start)
  })
}

/** The entry for the last band that a figure reaches, if it reaches any. */
export function inBand<T>(starts: readonly number[], entries: readonly T[], figure: number): T | undefined {
  return entries[starts.findLastIndex((start) => start <= figure)]
}
