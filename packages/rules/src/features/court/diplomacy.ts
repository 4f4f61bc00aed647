import type { Edge } from '../../kernel/dice/check.ts'
import { goldText } from '../../kernel/gold.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import type { Court } from '../../world/attributes/domain.ts'
import { powerOf } from '../../world/power.ts'
import type { Sight } from '../../world/sight.ts'
import type { World } from '../../world/world.ts'
import { oneOf, optional, ownBid, regent } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { changeRegent, refuseParty } from '../regents/dealings.ts'
import { takeGold } from '../treasury/losses.ts'
import { endWar } from '../war/make-peace.ts'
import { refuseFealty } from './take-vassal.ts'

const REQUESTS = ['goodwill', 'peace', 'tribute', 'fealty'] as const
type Request = (typeof REQUESTS)[number]

const EDGES: Partial<Record<Court | number, Edge>> = { modest: 'disadvantage', opulent: 'advantage' }

function refuseRequest(sight: Sight, other: RegentId, ask: Request, overawe: number): Refusal | undefined {
  const { name, bot } = sight.regent(other)
  const atWar = sight.me.wars.includes(other)
  if (bot === null) return forbid(`${name} is played by a person: write to them instead.`)
  if (sight.isMinded(other)) return forbid(`A bot only minds the realm of ${name} for its player, and grants nothing.`)
  if (atWar !== (ask === 'peace')) {
    return forbid(atWar ? `${name} will hear of nothing but peace.` : `You are not at war with ${name}.`)
  }
  if (ask !== 'fealty') return undefined
  const power = (id: RegentId): number => powerOf(sight.lands(id), id)
  const isAwed = power(sight.me.id) >= overawe * power(other)
  return (
    refuseFealty(sight, other) ?? (isAwed ? undefined : forbid(`${name} kneels only to ${overawe} times the power.`))
  )
}

function winGoodwill(world: World, friend: RegentId, of: RegentId, rp: number): void {
  for (const { against, by, in: id } of world.domain(of).stances.filter((stance) => stance.by === friend)) {
    world.confide({ type: 'stance-dropped', regent: of, scope: { against, by, in: id } })
  }
  if (rp > 0) world.confide({ type: 'stance-taken', regent: of, stance: { side: 'support', by: friend, rp } })
}

export const diplomacy = defineOrder({
  id: 'diplomacy',
  title: 'Diplomacy',
  group: 'Court',
  takes: 'action',
  figures: { rp: 1, gb: 1, target: 10, hardTarget: 15, support: 1, tribute: 4, overawe: 3 },
  fields: {
    with: regent('With', (sight) =>
      sight.regentIds().filter((id) => id !== sight.me.id && sight.regent(id).bot !== null && !sight.isMinded(id)),
    ),
    ask: optional(oneOf('Ask for', REQUESTS), 'goodwill'),
    rp: ownBid,
  },
  explain: ({ rp, gb, target, hardTarget, support, tribute, overawe }) =>
    `Sways a regent whom no player holds, for ${rp} RP and ${goldText(gb)} GB. Against ${target} you may ask for peace, or for goodwill: he drops his stances on you, and supports your actions with ${support} RP. Against ${hardTarget} you may ask for a tribute of up to ${goldText(tribute)} GB, or for fealty if you have ${overawe} times his domain power. It needs a court: a modest one rolls with disadvantage, and an opulent one with advantage.`,
  barred: ({ domain }) =>
    domain.court === 'none' || domain.court === 0 ? forbid('You keep no court to receive envoys.') : undefined,
  describe: (order, sight) => `win ${order.ask ?? 'goodwill'} from ${sight.regent(order.with).name}`,
  plan({ with: other, ask = 'goodwill', rp: bid }, sight, figures) {
    const { me } = sight
    const refusal = refuseParty(sight, other) ?? refuseRequest(sight, other, ask, figures.overawe)
    if (refusal) return refusal
    const target = ask === 'tribute' || ask === 'fealty' ? figures.hardTarget : figures.target
    return {
      rp: figures.rp,
      gb: figures.gb,
      check: { target, bid, edge: EDGES[sight.domain.court] ?? null },
      succeed({ world }) {
        if (ask === 'goodwill') winGoodwill(world, me.id, other, figures.support)
        if (ask === 'peace') endWar(world, me.id, other)
        if (ask === 'fealty') changeRegent(world, other, { liege: me.id }, 'through diplomacy')
        if (ask === 'tribute') {
          const gb = takeGold(world, other, figures.tribute, `tribute to ${me.name}`)
          book(world, me.id, 'tribute', [{ label: `Tribute from ${sight.regent(other).name}`, gb }])
        }
      },
    }
  },
})
