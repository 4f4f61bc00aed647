import { z } from 'zod'
import { forbid } from '../../kernel/refusal.ts'
import { spaced } from '../../kernel/words.ts'
import { bidSchema, describeBid, describeScope, hasSameScope, type Bid, type BidScope } from '../../world/bid.ts'
import type { Order } from '../../world/order.ts'
import type { Sight } from '../../world/sight.ts'
import type { BidRules } from './bidding.ts'
import { number, oneOf, optional, province, regent } from './fields.ts'
import { defineOrder, type OrderKind } from './kind.ts'
import { ordersFor } from './saved.ts'

const MOST_STANCES = 200
const stanceSchema = bidSchema.loose()
const givenSchema = stanceSchema.extend({ side: z.string(), rp: z.number().default(1) })

/** A new stance replaces an old one on the same actions, but of several given together the largest stands. */
function isOutbid(sight: Sight, scope: BidScope, rp: number): boolean {
  return ordersFor(sight).some((order) => {
    const other = order.do === 'stance' ? stanceSchema.safeParse(order).data : undefined
    return other !== undefined && other.rp > rp && hasSameScope(other, scope)
  })
}

/** The RP that a regent would pay if each stance fired once, with those among these orders taken or withdrawn. */
export function stakedOn(stances: readonly Bid[], orders: readonly Order[]): number {
  const given = orders.flatMap((order) => (order.do === 'stance' && givenSchema.safeParse(order).data) || [])
  const kept = stances.filter((old) => !given.some((stance) => hasSameScope(old, stance)))
  return [...kept, ...given.filter(({ side }) => side !== 'none')].reduce((sum, { rp }) => sum + rp, 0)
}

/** The stance order, which can name any of these kinds that may be bid on. */
export function defineStance(kinds: readonly OrderKind[], { least }: BidRules): OrderKind {
  const biddable = [...new Set(kinds.filter((kind) => kind.stakes !== undefined).map(({ tag }) => tag.do))]
  return defineOrder({
    id: 'stance',
    title: 'Take a stance',
    group: 'Intrigue',
    takes: 'free action',
    early: true,
    figures: {},
    fields: {
      side: oneOf('Side', ['oppose', 'support', 'none']),
      against: optional(oneOf('Action', biddable), 'any'),
      by: optional(regent('By'), 'anyone'),
      in: optional(
        province('Province', (sight) => sight.lands().map(({ id }) => id)),
        'anywhere',
      ),
      rp: optional(number('RP each time', least), '1'),
    },
    explain: () =>
      `A standing, sealed bid for or against other regents' actions (${biddable.map(spaced).join(', ')}), where you have the right to bid. ` +
      'Each RP is worth 1 on the roll, and is paid only when the stance fires. If several of yours match, the largest fires. ' +
      (least === 0 ? 'A stance of 0 RP brings your free levels to bear, and costs nothing. ' : '') +
      'The actor learns the totals, and not who bid. Choose the side “none” to withdraw a stance.',
    describe({ side, rp = 1, ...scope }, sight) {
      return side === 'none'
        ? `withdraw the stance on ${describeScope(scope, sight)}`
        : describeBid({ side, rp, ...scope }, sight)
    },
    plan({ side, rp = 1, ...scope }, sight) {
      const { me, domain } = sight
      if (scope.by === me.id)
        return forbid('A stance is taken on what others do. To better your own roll, add RP to the order.')
      const stands = domain.stances.some((old) => hasSameScope(old, scope))
      if (side === 'none') {
        if (!stands) return forbid('You have no such stance to withdraw.')
        return { succeed: ({ world }) => void world.confide({ type: 'stance-dropped', regent: me.id, scope }) }
      }
      if (!stands && domain.stances.length >= MOST_STANCES)
        return forbid(`You cannot hold more than ${MOST_STANCES} stances.`)
      return {
        succeed({ world }) {
          if (!isOutbid(sight, scope, rp))
            world.confide({ type: 'stance-taken', regent: me.id, stance: { side, rp, ...scope } })
        },
      }
    },
  })
}
