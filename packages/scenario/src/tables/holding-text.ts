import { HOLDING_TYPES, type HoldingType } from '@leyline/rules/world'
import { MAX_NAME_LENGTH } from '../limits.ts'
import { isNothing } from './cells.ts'
import { HIGHEST_FIGURE } from './row.ts'

export interface WrittenHolding {
  /** As it was written, unless it is one of the game's own. */
  readonly type: string
  readonly regent: string
  readonly level: number
  readonly contested: boolean
  readonly fortified: number
}

const LEVEL = String.raw`[(\[]? ?(?<level>\d+) ?[)\]]?`
const BRACKETED_LEVEL = String.raw`[(\[] ?(?<level>\d+) ?[)\]]`
const REGENT = String.raw`(?<regent>[^()\[\]]*[^()\[\] :=–-])`
const REGENT_AFTER = String.raw`(?:[:–-] ?)?\(? ?${REGENT} ?\)?`

/** The ways of writing one holding with its type, most particular first. */
function typedForms(type: string): RegExp[] {
  return [
    String.raw`${type}:? ?${LEVEL}(?!\d) ?${REGENT_AFTER}`, // Law 2 (MR), Temple (2) MR
    `${type}: ?${REGENT} ?${BRACKETED_LEVEL}`, // Law: MR (2)
    `${type}: ?${REGENT} ${LEVEL}`, // Law: MR 2
    String.raw`${REGENT} ?\(${type} ${LEVEL}`, // MR (Law 2)
  ].map(whole)
}

function whole(form: string): RegExp {
  return new RegExp(`^${form}$`, 'iu')
}

const KNOWN_FORMS = typedForms('(?<type>law|temple|guild|source)s?')
/** In a column for one type. */
const TYPE_FORMS = [
  ...KNOWN_FORMS,
  ...[
    `${REGENT} ?${BRACKETED_LEVEL}`, // MR (2)
    String.raw`${REGENT}(?: | ?[:=–-] ?)(?<level>\d+)`, // MR 2, MR: 2
    `${BRACKETED_LEVEL} ?${REGENT}`, // (2) MR
    String.raw`(?<level>\d+)(?: |(?=\())\(?${REGENT}\)?`, // 2 MR, 2 (MR)
  ].map(whole),
]
/** In a column for all, where the referee's own types may stand too. */
const ANY_FORMS = [...KNOWN_FORMS, ...typedForms(String.raw`(?<type>\p{L}+(?:[ -]\p{L}+)?)`)]

/** `Law 3 [2] (MR)` and `MR (3) [2]` are fortified at 2. */
const FORTIFIED = /(?<=[\d)]) ?\[ ?(\d+) ?\]/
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

function holdingIn(text: string, columnType: string | undefined): WrittenHolding | undefined {
  if (text.length > MAX_NAME_LENGTH) return undefined
  const bare = text.replace(CONTESTED, '')
  const forms = columnType === undefined ? ANY_FORMS : TYPE_FORMS
  const partsOf = (form: string): RegExpExecArray['groups'] => forms.find((each) => each.test(form))?.exec(form)?.groups
  const unwalled = partsOf(bare.replace(FORTIFIED, ''))
  const parts = unwalled ?? partsOf(bare)
  const fortified = Number((unwalled && FORTIFIED.exec(bare)?.[1]) ?? 0)
  const type = parts?.type === undefined ? columnType : (holdingTypeOf(parts.type) ?? parts.type)
  const [regent, level] = [parts?.regent?.trim() ?? '', Number(parts?.level)]
  // A level inside the name means that two holdings ran together.
  const isSound = type && /\p{L}/u.test(regent) && !/ \d+ /.test(regent) && Math.max(level, fortified) <= HIGHEST_FIGURE
  return isSound ? { type, regent, level, contested: bare !== text, fortified } : undefined
}

/** The holdings in a cell, and any part of it that is not one. */
export function holdingsIn(
  cell: string,
  columnType: string | undefined,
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
