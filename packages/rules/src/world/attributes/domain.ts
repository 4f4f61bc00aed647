import { attribute } from './kinds.ts'
import type { AttributeValues } from './values.ts'

/** From least to most costly. */
export const COURTS = ['none', 'modest', 'fine', 'opulent'] as const
export type Court = (typeof COURTS)[number]

export const LARGEST_AMOUNT = 1_000_000_000

/**
 * The plain facts that only a regent and the referee know. Scenarios and tables give them with the regent's others.
 * The ruling `set-regent` is announced to all, so it changes none of these.
 */
export const DOMAIN_ATTRIBUTES = {
  gb: attribute.gold({
    label: 'GB',
    most: LARGEST_AMOUNT,
    default: 10,
    headings: ['GB', 'gold', 'gold bars', 'treasury'],
  }),
  /** Gold pieces in the regent's own purse. */
  coin: attribute.number({ label: 'Coin', most: LARGEST_AMOUNT, headings: ['Coin', 'gp', 'gold pieces'] }),
  court: attribute.grade({
    label: 'Court',
    description: 'Its kind or, in an edition that counts so, the GB that it costs a turn',
    choices: COURTS,
    least: 0,
    most: 100,
    default: 'modest',
    headings: ['Court', 'court level', 'court cost', 'court size'],
  }),
}

export type DomainAttributes = AttributeValues<typeof DOMAIN_ATTRIBUTES>
