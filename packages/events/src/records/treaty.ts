import { z } from 'zod'
import { regentId, when } from './basics.ts'
import { holdingType } from './province.ts'

const payment = { gb: z.number(), rp: z.number() }

const pledge = z
  .strictObject({
    ...payment,
    items: z.array(z.string()),
    provinces: z.array(z.string()),
    holdings: z.array(z.strictObject({ in: z.string(), type: holdingType })),
    fealty: z.boolean(),
    passage: z.boolean(),
    tribute: z.strictObject(payment),
  })
  .meta({ id: 'Pledge', description: 'All that one party owes the other' })

const heading = { from: regentId, to: regentId, title: z.string() }
const number = z.number().describe('Counts the offers from this regent to these parties')
const others = z.array(regentId).describe('The parties beside these two')

export const citation = z
  .strictObject({ ...heading, others: others.optional(), number })
  .meta({ id: 'Citation', description: 'Enough of a treaty to find it' })

export const offer = z
  .strictObject({
    ...heading,
    text: z.string(),
    gives: pledge,
    asks: pledge,
    others,
    pledges: z.array(z.strictObject({ giver: regentId, taker: regentId, pledge })),
    peace: z.boolean(),
    alliance: z.boolean(),
    turns: z.number().nullable(),
    proclaimed: z.boolean(),
  })
  .meta({ id: 'Offer' })

export const treaty = z
  .strictObject({
    ...offer.shape,
    number,
    offered: when,
    status: z.enum(['offered', 'signed', 'in-force']),
    lastTurn: z.number().nullable(),
    signedBy: z.array(regentId).optional().describe('Where there are more than two parties'),
    leftBy: z.array(regentId).optional(),
  })
  .meta({ id: 'Treaty' })
