import { goldText } from '../../kernel/gold.ts'
import { spaced } from '../../kernel/words.ts'
import type { Attitudes } from './attitudes.ts'
import type { Attribute, NameOfRegent } from './kinds.ts'
import { ranksText, type Ranks } from './ranks.ts'
import {
  attributeEntries,
  isBlank,
  notableAttributesOf,
  type Attributes,
  type AttributeValue,
  type AttributeValues,
  type SomeAttributeValues,
} from './values.ts'

function isList(value: readonly string[] | Ranks | Attitudes): value is readonly string[] {
  return Array.isArray(value)
}

function namesText(names: readonly string[]): string {
  return names.join(names.some((name) => name.includes(',')) ? '; ' : ', ')
}

/** A value as people read it. Empty where there is none. */
export function attributeText({ kind }: Attribute, value: AttributeValue, who: NameOfRegent): string {
  if (value === null) return ''
  if (typeof value === 'object') {
    if (isList(value)) return namesText(value)
    if (kind === 'ranks') return ranksText(value as Ranks)
    return namesText(Object.entries(value).map(([regent, attitude]) => `${who(regent)}: ${attitude}`))
  }
  switch (kind) {
    case 'gold':
      return goldText(Number(value))
    case 'flag':
      return value ? 'yes' : 'no'
    case 'choice':
    case 'grade':
      return spaced(String(value))
    case 'regent':
      return who(String(value))
    default:
      return String(value)
  }
}

/** The label and the text of each attribute that is worth showing. */
export function attributeFacts<A extends Attributes>(
  attributes: A,
  owner: NoInfer<AttributeValues<A>>,
  who: NameOfRegent,
): [label: string, text: string][] {
  const notable = notableAttributesOf(attributes, owner)
  return attributeEntries(attributes)
    .filter(([key]) => key in notable)
    .map(([key, attribute]) => [attribute.label, attributeText(attribute, owner[key], who)])
}

function plainPhrase(attribute: Attribute, value: AttributeValue, who: NameOfRegent): string {
  const noun = attribute.label.toLowerCase()
  const one = `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`
  if (value === null) return `no longer has ${one}`
  const text = attributeText(attribute, value, who)
  switch (attribute.kind) {
    case 'flag':
      return `${value ? 'gains' : 'loses'} the trait “${attribute.label}”`
    case 'number':
    case 'gold':
      return `now has ${one} of ${text}`
    case 'regent':
      return `now has ${text} as ${noun}`
    case 'list':
    case 'ranks':
    case 'attitudes':
      return isBlank(value) ? `no longer has any ${noun}` : `now has the ${noun} “${text}”`
    case 'choice':
    case 'grade':
    case 'text':
    case 'colour':
      return `now has the ${noun} “${text}”`
  }
}

/** A phrase for each attribute in the change, to follow the owner's name. */
export function changePhrases<A extends Attributes>(
  attributes: A,
  before: NoInfer<AttributeValues<A>>,
  change: NoInfer<SomeAttributeValues<A>>,
  who: NameOfRegent,
): string[] {
  return attributeEntries(attributes).flatMap(([key, attribute]) => {
    const value = change[key]
    if (value === undefined) return []
    const teller: { tell?(is: AttributeValue, was: AttributeValue, who: NameOfRegent): string } = attribute
    return teller.tell?.(value, before[key], who) ?? plainPhrase(attribute, value, who)
  })
}
