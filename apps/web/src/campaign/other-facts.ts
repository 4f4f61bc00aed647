import {
  attributeFacts,
  attributesExcept,
  DOMAIN_ATTRIBUTES,
  PROVINCE_ATTRIBUTES,
  REGENT_ATTRIBUTES,
  type NameOfRegent,
} from '@leyline/rules/attributes'
import type { Domain, Province, Regent } from '@leyline/rules/world'

// Screens give the attributes named here places of their own. They list any other by its label.
const OF_PROVINCE = attributesExcept(
  PROVINCE_ATTRIBUTES,
  'level',
  'magic',
  'terrain',
  'loyalty',
  'realm',
  'ruler',
  'besieger',
  'occupier',
  'blockader',
  'castle',
  'road',
)
const OF_REGENT = attributesExcept(REGENT_ATTRIBUTES, 'bloodline', 'elf', 'thief', 'colour', 'liege', 'heir')
const OF_DOMAIN = attributesExcept(DOMAIN_ATTRIBUTES, 'gb', 'coin', 'court')

type Fact = [label: string, text: string]

export function otherProvinceFacts(province: Province, who: NameOfRegent): Fact[] {
  return attributeFacts(OF_PROVINCE, province, who)
}

export function otherRegentFacts(regent: Regent, who: NameOfRegent, domain?: Domain): Fact[] {
  return [...attributeFacts(OF_REGENT, regent, who), ...(domain ? attributeFacts(OF_DOMAIN, domain, who) : [])]
}
