import { HOLDING_TYPES, type HoldingType } from '@leyline/rules/world'
import { MAX_NAME_LENGTH } from '../limits.ts'
import { isNothing } from './cells.ts'
import { HIGHEST_FIGURE } from './row.ts'

export interface WrittenHolding {
  readonly type: HoldingType
  readonly regent: string
  readonly level: number
  readonly contested: boolean
}

const TYPE = '(?<type>law|temple|guild|source)s?'
const LEVEL = String.raw`[(\[]? ?(?<level>\d+) ?[)\]]?`
const BRACKETED_LEVEL = String.raw`[(\[] ?(?<level>\d+) ?[)\]]`
const REGENT = String.raw`(?<regent>[^()\[\]]*[^()\[\] :=–-])`
const REGENT_AFTER = String.raw`(?:[:–-] ?)?\(? ?${REGENT} ?\)?`

/** The ways of writing one holding, most particular first. */
const FORMS = [
  String.raw`${TYPE}:? ?${LEVEL}(?!\d) ?${REGENT_AFTER}`, // Law 2 (MR), Temple (2) MR
  `${TYPE}: ?${REGENT} ?${BRACKETED_LEVEL}`, // Law: MR (2)
  `${TYPE}: ?${REGENT} ${LEVEL}`, // Law: MR 2
  String.raw`${REGENT} ?\(${TYPE} ${LEVEL}`, // MR (Law 2)
  `${REGENT} ?${BRACKETED_LEVEL}`, // MR (2)
  String.raw`${REGENT}(?: | ?[:=–-] ?)(?<level>\d+)`, // MR 2, MR: 2
  `${BRACKETED_LEVEL} ?${REGENT}`, // (2) MR
  String.raw`(?<level>\d+)(?: |(?=\())\(?${REGENT}\)?`, // 2 MR, 2 (MR)
].map((form) => new RegExp(`^${form}$`, 'i'))

const CONTESTED = / ?\(?\bcontested\)?$/i

/** Splits holdings that have nothing but spaces between them. */
function apart(text: string): string[] {
  if (/^(?:[^()]+\(\d+\))+$/.test(text)) return text.split(/(?<=\))/) // MR (2) TA (1)
  if (/^(?:\S+ \d+ )+\S+ \d+$/.test(text)) return text.split(/(?<= \d+) /) // MR 2 TA 1
  return text.split(/(?<=\)) (?=(?:law|temple|guild|source)s? \d)/i) // Law 2 (MR) Guild 1 (TA)
}

export function holdingTypeOf(text: string): HoldingType | undefined {
  const word = text.toLowerCase().replace(/( holding)?s?$/, '')
  return HOLDING_TYPES.find((type) => type === word)
}

function holdingIn(text: string, columnType: HoldingType | undefined): WrittenHolding | undefined {
  if (text.length > MAX_NAME_LENGTH) return undefined
  const bare = text.replace(CONTESTED, '')
  const parts = FORMS.find((form) => form.test(bare))?.exec(bare)?.groups
  const type = holdingTypeOf(parts?.type ?? '') ?? columnType
  const [regent, level] = [parts?.regent?.trim() ?? '', Number(parts?.level)]
  // A level inside the name means that two holdings ran together.
  const isSound = type && /\p{L}/u.test(regent) && !/ \d+ /.test(regent) && level <= HIGHEST_FIGURE
  return isSound ? { type, regent, level, contested: bare !== text } : undefined
}

/** The holdings in a cell, and any part of it that is not one. */
export function holdingsIn(
  cell: string,
  columnType: HoldingType | undefined,
): { holdings: WrittenHolding[]; unread: string[] } {
  const parts = (isNothing(cell) ? [] : cell.normalize('NFKC').split(/[,;\n|/]|(?<=[\d)]) (?:and|&|\+) /))
    .flatMap((part) => apart(part.trim()))
    .map((part) => part.trim())
    .filter((part) => !isNothing(part))
    .map((part) => ({ part, holding: holdingIn(part, columnType) }))
  return {
    holdings: parts.flatMap(({ holding }) => (holding && !isNothing(holding.regent) ? holding : [])),
    unread: parts.flatMap(({ part, holding }) => (holding ? [] : part)),
  }
}
