import { isStorable, nameSchema } from '@leyline/rules/kernel'
import { ScenarioError } from '../error.ts'
import { quoted } from '../import/warnings.ts'
import { MAX_NAME_LENGTH } from '../limits.ts'
import { isAmbiguousNumber, isError, isNothing, listIn, looksLikeDate, numberIn, truthOf, unmarked } from './cells.ts'
import { headingOf, type ColumnField } from './columns.ts'

export const HIGHEST_FIGURE = 1000
export const AMBIGUOUS = 'could be thousands or a fraction. Write it without the point'

/** The columns that hold each field. */
export type Layout = ReadonlyMap<ColumnField, readonly number[]>

/** A row that is neither empty nor a rule of dashes. */
export interface RawRow {
  readonly place: string
  readonly cells: readonly string[]
  /** Its cells with their spaces and empty lines, which count in Markdown. */
  readonly written?: readonly string[]
}

/** One row of a table, read by field. A cell that is empty reads as undefined, and one that makes no sense throws. */
export class Row {
  readonly place: string
  readonly cells: readonly string[]
  readonly #written: readonly string[]
  readonly #layout: Layout
  readonly #headings: readonly string[]

  constructor({ place, cells, written = cells }: RawRow, layout: Layout, headings: readonly string[]) {
    this.place = place
    this.cells = cells
    this.#written = written
    this.#layout = layout
    this.#headings = headings
  }

  has(field: ColumnField): boolean {
    return this.#layout.has(field)
  }

  /** The cells under a field that say anything. */
  entries(field: ColumnField): { heading: string; text: string; written: string }[] {
    return (this.#layout.get(field) ?? []).flatMap((column) => {
      const [text = '', written = '', heading = ''] = [this.cells, this.#written, this.#headings].map(
        (all) => all[column],
      )
      return text === '' || isError(text) ? [] : { heading, text, written }
    })
  }

  texts(field: ColumnField): string[] {
    return (this.#layout.get(field) ?? [])
      .map((column) => this.cells[column] ?? '')
      .filter((text) => text !== '' && !isError(text))
  }

  /** An empty cell may mean the same as above. One whose formula failed does not. */
  isEmpty(field: ColumnField): boolean {
    return (this.#layout.get(field) ?? []).every((column) => !this.cells[column])
  }

  /** Undefined for an empty cell, and no items for one that says there are none. */
  list(field: ColumnField): string[] | undefined {
    const items = this.text(field) === '' ? undefined : listIn(this.text(field))
    if (items?.some((item) => !nameSchema.safeParse(item).success))
      throw this.fault(field, 'has an item that cannot be a name')
    return items
  }

  text(field: ColumnField): string {
    return this.texts(field)[0] ?? ''
  }

  /** Null where the cell says that there is none. */
  name(field: ColumnField): string | null | undefined {
    const text = this.text(field)
    if (text === '') return undefined
    const name = unmarked(text).replaceAll('\n', ' ')
    if (name.length > MAX_NAME_LENGTH) throw this.fault(field, `is longer than ${MAX_NAME_LENGTH} characters`)
    if (!isStorable(name)) throw this.fault(field, 'holds a NUL or half of a surrogate pair')
    return isNothing(text) ? null : name
  }

  number(field: ColumnField, text = this.text(field)): number | undefined {
    const value = numberIn(text)
    if (value !== undefined || isNothing(text)) return value
    if (!looksLikeDate(text)) throw this.fault(field, 'is not a number')
    throw this.fault(
      field,
      'is a date. Spreadsheets turn figures like 3/4 into dates: format the column as text, and type it again',
    )
  }

  whole(field: ColumnField, text = this.text(field), least = 0, most = HIGHEST_FIGURE): number | undefined {
    if (isAmbiguousNumber(text) && !text.endsWith('.000')) throw this.fault(field, AMBIGUOUS)
    const value = this.number(field, text)
    if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return value
    throw this.fault(field, `is not a whole number from ${least.toLocaleString('en')} to ${most.toLocaleString('en')}`)
  }

  flag(field: ColumnField): boolean | undefined {
    const text = this.text(field)
    if (text === '') return undefined
    const truth = truthOf(text)
    if (truth === undefined) throw this.fault(field, 'is neither yes nor no')
    return truth
  }

  fault(field: ColumnField, problem: string): ScenarioError {
    return new ScenarioError(
      `${this.place}: ${quoted(this.text(field))} under ${headingOf(field.endsWith('Level') ? 'level' : field)} ${problem}.`,
    )
  }
}
