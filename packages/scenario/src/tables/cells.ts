import { keyOf } from '../import/names.ts'

const NOTHING = /^(|none|nil|null|n\/a|no|0|[-–—]+|\(none\))$/i
/** `Total`, `Eastmark total`, `Subtotal for Eastmark`, `Sum of levels`. */
const TOTAL = /^(?!')(((grand|sub)[ -]?)?(totals?(\b.*)?|sum( of .*)?)|.*[ (](sub-?)?totals?\)?):?$/i
const ERROR = /^(#(N\/A|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)|Err:\d{3})$/
/** `Oakmere (3/2)`. */
export const FIGURES_IN_NAME = / ?\((\d+) ?\/ ?(\d+)\)$/

export function isNothing(text: string): boolean {
  return NOTHING.test(text)
}

export function isTotal(text: string): boolean {
  return TOTAL.test(text)
}

/** What a spreadsheet shows for a formula that failed. */
export function isError(text: string): boolean {
  return ERROR.test(text)
}

/** Text that a spreadsheet would run as a formula, or that an import would take for something other than a name. */
function needsMark(text: string): boolean {
  const bare = text.replace(/^'+/, '')
  return (
    /^\s*[=+\-@＝＋－＠]/.test(bare) ||
    (bare !== '' && isNothing(bare)) ||
    isTotal(bare) ||
    isError(bare) ||
    FIGURES_IN_NAME.test(bare)
  )
}

/** Marks such text as text, with the apostrophe that spreadsheets use. */
export function marked(text: string): string {
  return needsMark(text) ? `'${text}` : text
}

export function unmarked(text: string): string {
  return text.startsWith("'") && needsMark(text) ? text.slice(1) : text
}

/** A value as a cell's text. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return value
  if (value instanceof Date) return value.toJSON().slice(0, 10)
  // A fourth decimal keeps a true fraction from being read as thousands.
  if (typeof value === 'number') return /\.\d{3}$/.test(String(value)) ? `${value}0` : String(value)
  if (typeof value === 'boolean') return String(value)
  return Array.isArray(value) ? value.map(textOf).join('\n') : ''
}

/** The same, with its spaces tidied and its line breaks kept. */
export function cellOf(value: unknown): string {
  if (value === '') return value
  return textOf(value)
    .normalize()
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? '\n' : ' '))
    .trim()
}

/** `1.200` is twelve hundred in some lands, and little more than one in others. */
export function isAmbiguousNumber(text: string): boolean {
  return /^-?[1-9]\d{0,2}\.\d{3}$/.test(text)
}

/** Reads `1,200`, `1 200`, `12.5` and `12,5`. */
export function numberIn(cell: string): number | undefined {
  const text = cell.normalize('NFKC').replace(/^−/, '-')
  const grouped = /^([+-]?[1-9]\d{0,2}([, '.])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(text)
  if (grouped && !isAmbiguousNumber(text)) return Number(`${grouped[1]?.replace(/[, '.]/g, '')}.${grouped[3] ?? 0}`)
  const plain = /^[+-]?\d+([.,]\d+)?(e[+-]?\d{1,2})?$/i.test(text) ? Number(text.replace(',', '.')) : NaN
  return Number.isFinite(plain) ? plain : undefined
}

export function looksLikeDate(text: string): boolean {
  return /^(\d{4}-\d\d-\d\d.*|\d\d?[/.]\d\d?[/.]\d{2,4}|\d\d?[- .]+\p{L}{3}|\p{L}{3}[- ]\d\d?)$/u.test(text)
}

export function truthOf(text: string): boolean | undefined {
  if (/^(yes|y|true|x|1|✓)$/i.test(text)) return true
  return isNothing(text) || /^(n|false)$/i.test(text) ? false : undefined
}

/** The first meaning whose pattern the text fits, whatever its case and punctuation. */
export function meaningOf<T>(text: string, meanings: readonly (readonly [RegExp, T])[]): T | undefined {
  const key = keyOf(text)
  return meanings.find(([pattern]) => pattern.test(key))?.[1]
}

/** Splits a list at the first kind of separator that it has, so `Ash, Upper; Elm` is two names. */
export function itemsIn(text: string): string[] {
  const separator = [/\n/, /-?>|→/, /;/, /\|/, /,/, /\//, / [-–—] /].find((candidate) => candidate.test(text))
  return (separator ? text.split(separator) : [text]).map((item) => item.trim()).filter((item) => !isNothing(item))
}

/** The same, without marks. One line that begins with an apostrophe is one item, whatever is in it. */
export function listIn(text: string): string[] {
  return /^'[^\n]*$/.test(text) ? [text.slice(1)] : itemsIn(text).map(unmarked)
}

/** A cell that `listIn` reads as these items. */
export function listCell(items: readonly string[]): string {
  const text = items.map(marked).join('\n')
  return items.length === 1 && listIn(text)[0] !== items[0] ? `'${items.join('')}` : text
}

/** `Oakmere: severe`, or `severe` alone, where that is one of the choices. */
export function pairIn<T extends string>(item: string, choices: readonly T[]): [string | undefined, T | undefined] {
  const [, about, said = ''] = /^(?:(.+):)?([^:]*)$/.exec(item) ?? []
  return [about?.trim(), choices.find((choice) => keyOf(choice) === keyOf(said))]
}
