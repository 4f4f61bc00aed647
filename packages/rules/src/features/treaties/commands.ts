import { z } from 'zod'
import type { RegentId, Viewer } from '../../kernel/ids.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import { nameSchema } from '../../kernel/text.ts'
import { proxyField } from '../../world/proxy.ts'
import type { Sight } from '../../world/sight.ts'
import {
  cite,
  hasSigned,
  isSameTreaty,
  isToSameParties,
  partiesOf,
  termsSchema,
  type Offer,
  type Treaty,
} from '../../world/treaty.ts'
import type { World } from '../../world/world.ts'
import { flawOfOffer, lackOf } from './flaws.ts'
import { endTreaty, leaveTreaty } from './honour.ts'
import { excessOf } from './limits.ts'

const TREATY_ACTS = ['sign', 'decline', 'withdraw', 'renounce'] as const
export type TreatyAct = (typeof TREATY_ACTS)[number]

export const treatyCommandSchemas = {
  offer: z.object({
    type: z.literal('offer'),
    to: nameSchema,
    ...termsSchema.shape,
    counters: z
      .int()
      .min(1)
      .optional()
      .describe('The number of an open offer from that regent, which this one declines'),
    ...proxyField,
  }),
  treaty: z.object({
    type: z.literal('treaty'),
    act: z.enum(TREATY_ACTS),
    from: nameSchema,
    to: nameSchema,
    others: termsSchema.shape.others
      .unwrap()
      .optional()
      .describe('As the offer names them, if it has more than two parties'),
    number: z.int().min(1),
    ...proxyField,
  }),
}

type OfferCommand = z.output<typeof treatyCommandSchemas.offer>
type ActCommand = z.output<typeof treatyCommandSchemas.treaty>

/** What a party may do with a treaty as it stands. */
export function actsOpenTo(party: Viewer, treaty: Treaty): TreatyAct[] {
  if (treaty.status === 'in-force') return ['renounce']
  if (party === treaty.from) return ['withdraw']
  return hasSigned(treaty, party) ? ['decline'] : ['sign', 'decline']
}

/** Whether the referee answers for a bot is a secret, so the caution is the same either way. */
function cautionOnBot(sight: Sight, to: RegentId, text: string): string | undefined {
  const { name, bot } = sight.regent(to)
  if (sight.isMinded(to)) return `A bot minds the realm of ${name} for its player, and signs nothing.`
  return bot !== null && text.trim() !== ''
    ? `A bot plays ${name}. It weighs the terms, and neither reads nor keeps promises in words.`
    : undefined
}

/** What a party should know before he puts his name to an offer. */
export function cautionsOn(sight: Sight, offer: Offer): string[] {
  const lack = lackOf(sight, offer)
  const invited = offer.from === sight.me.id ? partiesOf(offer).slice(1) : []
  const onBots = invited.flatMap((party) => cautionOnBot(sight, party, offer.text) ?? [])
  return [...(lack ? [`${lack} Unless that changes, the treaty falls through.`] : []), ...onBots]
}

function makeOffer(
  world: World,
  sight: Sight,
  { type: _, for: _for, counters, ...terms }: OfferCommand,
): string[] | Refusal {
  const { me, domain, now } = sight
  const offer = { ...terms, from: me.id }
  const flaw = flawOfOffer(sight, offer)
  if (flaw) return forbid(flaw)
  const number = (domain.offersMade.find((earlier) => isToSameParties(earlier, offer))?.count ?? 0) + 1
  const treaty: Treaty = { ...offer, number, offered: now, status: 'offered', lastTurn: now.turn + 1 }
  const excess = excessOf(treaty, domain.treaties)
  if (excess) return forbid(excess)
  const answered = domain.treaties.find((other) =>
    isSameTreaty(other, { from: offer.to, to: me.id, number: counters ?? 0 }),
  )
  if (answered && answered.status !== 'in-force') endTreaty(world, answered, 'declined', me.id)
  world.record(partiesOf(treaty), { type: 'treaty-offered', treaty })
  return cautionsOn(sight, offer)
}

const ENDINGS = { decline: 'declined', withdraw: 'withdrawn' } as const

function actOn(world: World, sight: Sight, { act, ...id }: ActCommand): string[] | Refusal {
  const me = sight.me.id
  const treaty = sight.domain.treaties.find((each) => isSameTreaty(each, id))
  if (!treaty) return forbid('You have no such offer or treaty. It may have been withdrawn, or have ended.')
  const open = actsOpenTo(me, treaty)
  if (!open.includes(act))
    return forbid(`You cannot ${act} “${treaty.title}” now, but you may ${open.join(' or ')} it.`)

  if (act === 'sign') {
    const flaw = flawOfOffer(sight, treaty)
    if (flaw) return forbid(flaw)
    world.record(partiesOf(treaty), {
      type: 'treaty-signed',
      treaty: cite(treaty),
      ...(treaty.others.length > 0 && { by: me }),
    })
    return cautionsOn(sight, treaty)
  }
  if (act === 'renounce') leaveTreaty(world, treaty, me, 'renounced')
  else endTreaty(world, treaty, ENDINGS[act], me)
  if (act === 'renounce' && treaty.proclaimed) {
    const [first = me, ...others] = partiesOf(treaty).filter((party) => party !== me)
    world.announce({
      type: 'treaty-repudiated',
      title: treaty.title,
      by: me,
      with: first,
      ...(others.length > 0 && { others }),
    })
  }
  return []
}

/** Records a regent's word and moves nothing: that waits for the phase to resolve. Gives any warnings. */
export function decideTreaty(world: World, viewer: Viewer, command: OfferCommand | ActCommand): string[] | Refusal {
  const sight = world.sight(viewer)
  return command.type === 'offer' ? makeOffer(world, sight, command) : actOn(world, sight, command)
}
