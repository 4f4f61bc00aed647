import type { DeepReadonly } from '@leyline/events'
import { z } from 'zod'
import { compareWhen, type When } from '../kernel/calendar.ts'
import { goldSchema } from '../kernel/gold.ts'
import { compareIds, type RegentId } from '../kernel/ids.ts'
import { keySchema, LONGEST_LIST, LONGEST_TEXT, nameSchema } from '../kernel/text.ts'

/** How many offers and treaties of one regent's making may stand with one other regent. */
export const MOST_TREATIES = 50
export const LARGEST_PAYMENT = 1_000_000
export const LONGEST_TREATY = 400

const amount = z.int().min(0).max(LARGEST_PAYMENT).default(0)
const bars = goldSchema(0, LARGEST_PAYMENT).default(0)
const names = z.array(nameSchema).max(LONGEST_LIST).default([])
const seat = z.strictObject({ in: nameSchema, type: keySchema })

const pledgeSchema = z.strictObject({
  gb: bars,
  rp: amount,
  items: names,
  provinces: names,
  holdings: z.array(seat).max(LONGEST_LIST).default([]),
  /** He becomes the other's vassal. */
  fealty: z.boolean().default(false),
  /** Paid in each maintenance while the treaty stands. */
  tribute: z.strictObject({ gb: bars, rp: amount }).prefault({}),
})

export const termsSchema = z.object({
  title: nameSchema,
  /** Promises in words, which only honour enforces. */
  text: z.string().max(LONGEST_TEXT).default(''),
  gives: pledgeSchema.prefault({}),
  asks: pledgeSchema.prefault({}),
  peace: z.boolean().default(false),
  /** How many maintenances it stands for. Null is until it is renounced. */
  turns: z.int().min(1).max(LONGEST_TREATY).nullable().default(null),
  proclaimed: z.boolean().default(false),
})

/** All that one party owes the other. */
export type Pledge = DeepReadonly<z.output<typeof pledgeSchema>>
export type Terms = z.output<typeof termsSchema>

export interface Parties {
  readonly from: RegentId
  readonly to: RegentId
}

export type Offer = Parties & DeepReadonly<Terms>

export interface TreatyId extends Parties {
  /** Counts the offers from this regent to that one alone, so it tells neither of any other dealings. */
  readonly number: number
}

export interface Treaty extends TreatyId, Offer {
  readonly offered: When
  /** A signed treaty comes into force as the phase resolves. Until then either party may step back. */
  readonly status: 'offered' | 'signed' | 'in-force'
  /** The turn at whose end an offer lapses, or a treaty has run its term. */
  readonly lastTurn: number | null
}

/** One party's half of a bargain. */
export interface Duty {
  readonly giver: RegentId
  readonly taker: RegentId
  readonly pledge: Pledge
}

export function dutiesOf({ from, to, gives, asks }: Offer): [Duty, Duty] {
  return [
    { giver: from, taker: to, pledge: gives },
    { giver: to, taker: from, pledge: asks },
  ]
}

export function otherParty({ from, to }: Parties, party: RegentId): RegentId {
  return party === from ? to : from
}

export function isSameTreaty(a: TreatyId, b: TreatyId): boolean {
  return a.from === b.from && a.to === b.to && a.number === b.number
}

/** The sequence in which treaties are honoured, which owes nothing to when their commands arrived. */
export function compareTreaties(a: Treaty, b: Treaty): number {
  return (
    compareWhen(a.offered, b.offered) || compareIds(a.from, b.from) || compareIds(a.to, b.to) || a.number - b.number
  )
}

export function owesTribute({ tribute }: Pledge): boolean {
  return tribute.gb + tribute.rp > 0
}

/** Whether anything of it is left to keep once things have changed hands. */
export function isLasting({ text, gives, asks }: Offer): boolean {
  return text.trim() !== '' || owesTribute(gives) || owesTribute(asks)
}

export type Ending = 'declined' | 'withdrawn' | 'lapsed' | 'failed' | 'fulfilled' | 'renounced' | 'death' | 'annulled'

/** Enough of a treaty to find it and to speak of it. */
export type Citation = TreatyId & Pick<Treaty, 'title'>

export function cite({ from, to, number, title }: Treaty): Citation {
  return { from, to, number, title }
}
