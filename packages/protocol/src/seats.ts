import type { Leftover } from '@leyline/rules/orders'
import { z } from 'zod'
import { accountListingSchema } from './accounts.ts'
import { lineOf } from './line.ts'
import { seatQuerySchema } from './stream.ts'

const heldSeatSchema = z.object({
  campaign: z.string(),
  campaignName: z.string(),
  seat: z.string().describe('A regent’s id, "referee" or "spectator"'),
  seatName: z.string(),
  inAccount: z.boolean().optional().describe('Left out unless the browser is signed in, and the seat could be added'),
})
export type HeldSeat = z.output<typeof heldSeatSchema>

export const sessionSchema = z.object({
  host: z.boolean(),
  seats: z.array(heldSeatSchema),
  account: accountListingSchema.pick({ name: true, quota: true, founded: true }).optional(),
})
/** All that one browser holds. */
export type Session = z.output<typeof sessionSchema>

export const tokenSchema = z.object({ token: z.string().min(1).max(200) })

export const joinedSchema = z.object({ seat: heldSeatSchema.nullable().describe('Null for the host’s link') })
export type Joined = z.output<typeof joinedSchema>

export const leaveQuerySchema = z.object({ campaign: z.string().optional(), seat: z.string().optional() })

const seatSchema = z.object({
  seat: z.string(),
  name: z.string(),
  link: z.enum(['unused', 'used', 'revoked']),
  player: z.string().optional().describe('Who holds the link, if they have been named'),
})
export type Seat = z.output<typeof seatSchema>
export const seatListSchema = z.object({ seats: z.array(seatSchema) })

export const assistantSchema = z.object({ name: lineOf(z.string().trim(), 100) })
export const newSeatSchema = tokenSchema.extend({ seat: z.string() })
export type NewSeat = z.output<typeof newSeatSchema>

/** The token follows `#`, so that no server, proxy or link preview is ever sent it. */
export function joinLink(origin: string, token: string): string {
  return `${origin}/join#${token}`
}

const fate = z.enum(['keep', 'drop']).optional()

/** A seat is named in the query because a regent's id may be anything, even `..`, which no path can hold. */
export const linkQuerySchema = seatQuerySchema.extend({
  for: z.string().describe('The seat whose link it is'),
  orders: fate.describe('What becomes of the regent’s saved orders and bids'),
  stances: fate.describe('What becomes of the regent’s stances'),
  offers: fate.describe('What becomes of the offers that the regent has made or signed, and that are not yet in force'),
})
/** What becomes of what the holder of a link leaves behind. All is kept unless it is named. */
export type Handover = Pick<z.input<typeof linkQuerySchema>, Leftover>
