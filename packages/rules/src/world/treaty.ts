import type { DeepReadonly } from '@leyline/events'
import { z } from 'zod'
import { compareWhen, type When } from '../kernel/calendar.ts'
import { goldSchema } from '../kernel/gold.ts'
import { compareIds, type RegentId } from '../kernel/ids.ts'
import { isSame } from '../kernel/same.ts'
import { keySchema, LONGEST_LIST, LONGEST_TEXT, nameSchema } from '../kernel/text.ts'
import type { Regent } from './regent.ts'

/** How many offers and treaties of one regent's making may stand with one other regent. */
export const MOST_TREATIES = 50
export const MOST_PARTIES = 20
const MOST_PLEDGES = 40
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
  /** The other's troops and ships may cross his realm. */
  passage: z.boolean().default(false),
  /** Paid in each maintenance while the treaty stands. */
  tribute: z.strictObject({ gb: bars, rp: amount }).prefault({}),
})

export const termsSchema = z.object({
  title: nameSchema,
  /** Promises in words, which only honour enforces. */
  text: z.string().max(LONGEST_TEXT).default(''),
  gives: pledgeSchema.prefault({}),
  asks: pledgeSchema.prefault({}),
  /** The parties beside the one who offers it and the one whom it is offered to. */
  others: z
    .array(nameSchema)
    .max(MOST_PARTIES - 2)
    .default([]),
  /** What is owed beside `gives` and `asks`, by any party to any other. */
  pledges: z
    .array(z.strictObject({ giver: nameSchema, taker: nameSchema, pledge: pledgeSchema }))
    .max(MOST_PLEDGES)
    .default([]),
  peace: z.boolean().default(false),
  /** All grant each other passage, and are one side in a battle against any enemy that they share. */
  alliance: z.boolean().default(false),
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
  readonly others?: readonly RegentId[] | undefined
}

export type Offer = Omit<Parties, 'others'> & DeepReadonly<Terms>

export interface TreatyId extends Parties {
  /** Counts the offers from this regent to just these parties, so it tells none of them of any other dealings. */
  readonly number: number
}

export interface Treaty extends Offer {
  readonly number: TreatyId['number']
  readonly offered: When
  /** A signed treaty comes into force as the phase resolves. Until then any party may step back. */
  readonly status: 'offered' | 'signed' | 'in-force'
  /** The turn at whose end an offer lapses, or a treaty has run its term. */
  readonly lastTurn: number | null
  /** These two are kept only where there are more than two parties. */
  readonly signedBy?: readonly RegentId[] | undefined
  readonly leftBy?: readonly RegentId[] | undefined
}

/** All that one party owes another. */
export interface Duty {
  readonly giver: RegentId
  readonly taker: RegentId
  readonly pledge: Pledge
}

type Membership = Parties & Pick<Treaty, 'leftBy'>

/** Those who have not left it. */
export function partiesOf({ from, to, others = [], leftBy = [] }: Membership): RegentId[] {
  return [from, to, ...others].filter((party) => !leftBy.includes(party))
}

export function dutiesOf(offer: Offer & Membership): Duty[] {
  const { from, to, gives, asks, pledges, leftBy = [] } = offer
  return [{ giver: from, taker: to, pledge: gives }, { giver: to, taker: from, pledge: asks }, ...pledges].filter(
    ({ giver, taker }) => !leftBy.includes(giver) && !leftBy.includes(taker),
  )
}

export function hasSigned({ from, status, signedBy = [] }: Treaty, party: RegentId): boolean {
  return status !== 'offered' || party === from || signedBy.includes(party)
}

export function isToSameParties(a: Omit<Parties, 'from'>, b: Omit<Parties, 'from'>): boolean {
  return a.to === b.to && isSame(a.others ?? [], b.others ?? [])
}

function inForce(treaties: readonly Treaty[]): Treaty[] {
  return treaties.filter(({ status }) => status === 'in-force')
}

/** The allies of the regent who keeps these treaties. War between them overrides any alliance. */
export function alliesOf(treaties: readonly Treaty[], { id, wars }: Pick<Regent, 'id' | 'wars'>): RegentId[] {
  const parties = inForce(treaties).flatMap((treaty) => (treaty.alliance ? partiesOf(treaty) : []))
  return [...new Set(parties)].filter((party) => party !== id && !wars.includes(party))
}

/** Whether any of a regent's treaties lets him cross a ruler's realm. */
export function hasPassage(treaties: readonly Treaty[], regent: RegentId, ruler: RegentId): boolean {
  return inForce(treaties).some(
    (treaty) =>
      (treaty.alliance && partiesOf(treaty).includes(ruler)) ||
      dutiesOf(treaty).some(({ giver, taker, pledge }) => pledge.passage && giver === ruler && taker === regent),
  )
}

export function isSameTreaty(a: TreatyId, b: TreatyId): boolean {
  return a.from === b.from && isToSameParties(a, b) && a.number === b.number
}

/** The sequence in which treaties are honoured, which owes nothing to when their commands arrived. */
export function compareTreaties(a: Treaty, b: Treaty): number {
  return (
    compareWhen(a.offered, b.offered) ||
    compareIds(a.from, b.from) ||
    compareIds(a.to, b.to) ||
    compareIds(a.others.join(), b.others.join()) ||
    a.number - b.number
  )
}

export function owesTribute({ tribute }: Pledge): boolean {
  return tribute.gb + tribute.rp > 0
}

/** Whether anything of it is left to keep once things have changed hands. */
export function isLasting(offer: Offer): boolean {
  return (
    offer.text.trim() !== '' ||
    offer.alliance ||
    dutiesOf(offer).some(({ pledge }) => pledge.passage || owesTribute(pledge))
  )
}

export type Ending = 'declined' | 'withdrawn' | 'lapsed' | 'failed' | 'fulfilled' | 'renounced' | 'death' | 'annulled'

/** Enough of a treaty to find it and to speak of it. */
export type Citation = TreatyId & Pick<Treaty, 'title'>

export function cite({ from, to, others, number, title }: Treaty): Citation {
  return { from, to, ...(others.length > 0 && { others }), number, title }
}
