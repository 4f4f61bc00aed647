import {
  mapAttributes,
  typedSchema,
  type Attribute,
  type Attributes,
  type AttributeValue,
  type SomeAttributeValues,
} from '@leyline/rules/attributes'
import { decimalGold, exactGold, goldIn, goldText } from '@leyline/rules/kernel'
import type { ImportDraft } from '../import/draft.ts'
import { keyOf } from '../import/names.ts'
import { quoted } from '../import/warnings.ts'
import { isAmbiguousNumber, isNothing } from './cells.ts'
import type { ColumnField } from './columns.ts'
import { AMBIGUOUS, type Row } from './row.ts'

/** For the attributes that people write in more ways than their kind allows for. */
type Readers<A extends Attributes> = { readonly [K in keyof A]?: () => A[K]['default'] | undefined }

/** What `meaningOf` makes of a cell, with a warning if that is nothing. */
export function choiceIn<T>(
  { notes }: ImportDraft,
  row: Row,
  field: ColumnField,
  meaningOf: (text: string) => T | undefined,
): T | undefined {
  const text = row.text(field)
  const meaning = meaningOf(text)
  if (meaning === undefined && !isNothing(text))
    notes.warnAt(row.place, `${quoted(text)} is not a known ${field}, and was left out.`)
  return meaning
}

/** Three decimals that are a twelfth's, and so hardly a group of thousands: `16.667`. */
const ROUNDED_TWELFTH = /^[1-9]\d{0,2}[.,](083|167|333|417|583|667|833|917)$/

/** `22.5`, `22,5`, `2/3`, `22 1/2` or `22½ GB`. */
function goldOf({ notes }: ImportDraft, row: Row, field: ColumnField, most: number): number | undefined {
  const text = row.text(field).replace(/ ?(gb|gold bars?)$/i, '')
  const isTwelfth = ROUNDED_TWELFTH.test(text)
  if (isAmbiguousNumber(text) && !isTwelfth) throw row.fault(field, AMBIGUOUS)
  const written = isTwelfth
    ? Number(text.replace(',', '.'))
    : ((/[/⁄¼-¾⅐-⅞]/.test(text) ? goldIn(text) : undefined) ?? row.number(field, text))
  if (written === undefined) return undefined
  if (written < 0 || written > most) throw row.fault(field, `is not a sum from 0 to ${most.toLocaleString('en')}`)
  if (isTwelfth || Math.abs(exactGold(written) - written) > 0.005)
    notes.warnAt(row.place, `${quoted(text)} was read as ${goldText(written)} GB.`)
  return decimalGold(exactGold(written))
}

function colourIn({ notes }: ImportDraft, row: Row, field: ColumnField): string | undefined {
  const text = row.text(field)
  if (/^#?[0-9a-f]{6}$/i.test(text)) return `#${text.slice(-6)}`
  if (!isNothing(text)) notes.warnAt(row.place, `the colour ${quoted(text)} was left out. Write it as #rrggbb.`)
  return undefined
}

function attributeIn(
  draft: ImportDraft,
  row: Row,
  field: ColumnField,
  attribute: Attribute,
): AttributeValue | undefined {
  switch (attribute.kind) {
    case 'number':
      return row.whole(field, undefined, attribute.least, attribute.most)
    case 'gold':
      return goldOf(draft, row, field, attribute.most)
    case 'flag':
      return row.flag(field)
    case 'choice':
      return choiceIn(draft, row, field, (text) => attribute.choices.find((choice) => keyOf(choice) === keyOf(text)))
    case 'grade':
    case 'list':
    case 'ranks':
    case 'attitudes':
      return choiceIn(draft, row, field, (text) => (text ? typedSchema(attribute).safeParse(text).data : undefined))
    case 'text':
      return row.name(field)
    case 'colour':
      return colourIn(draft, row, field)
    case 'regent': {
      const name = row.name(field)
      return name && draft.regents.idOf(name, row.place)
    }
  }
}

/** The attributes that a row gives. One that it says nothing of is left out, and one that it says is none is null. */
export function attributesIn<A extends Attributes>(
  draft: ImportDraft,
  row: Row,
  attributes: A,
  readers: NoInfer<Readers<A>> = {},
): SomeAttributeValues<A> {
  return mapAttributes(attributes, (key, attribute) => {
    const read = readers[key]
    return read ? read() : attributeIn(draft, row, key as ColumnField, attribute)
  })
}
