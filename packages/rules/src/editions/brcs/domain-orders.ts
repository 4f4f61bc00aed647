import { contest, rivalHolding } from '../../features/holdings/contest.ts'
import { createHolding } from '../../features/holdings/create-holding.ts'
import { removeHolding, setHolding } from '../../features/holdings/holdings.ts'
import { ruleHolding } from '../../features/holdings/rule-holding.ts'
import { espionage } from '../../features/intrigue/espionage.ts'
import { ruleProvince } from '../../features/land/rule-province.ts'
import { openRoute, refuseRoute, refuseWay, tradeRoute } from '../../features/land/trade-route.ts'
import { withTroops } from '../../features/orders/candidates.ts'
import { drafted, optional, ownBid, province, regent } from '../../features/orders/fields.ts'
import { defineOrder, once, type OrderKind } from '../../features/orders/kind.ts'
import { asRealmAction } from '../../features/orders/realm-action.ts'
import { checkWith, variantOf } from '../../features/orders/variant.ts'
import type { Modifier } from '../../kernel/dice/check.ts'
import { goldText } from '../../kernel/gold.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { forbid, isRefusal, refuse } from '../../kernel/refusal.ts'
import { counted } from '../../kernel/words.ts'
import { forceIn } from '../../world/armies.ts'
import type { Draft } from '../../world/order.ts'
import { holdingOf, usableLevel, type TradeRoute } from '../../world/province.ts'
import { atLevel } from '../../world/ruleset/ruleset.ts'
import { Sight } from '../../world/sight.ts'
import { swayAttitude } from './attitudes.ts'
import { buildInStints, fortifyInStints } from './building.ts'
import { guildAt } from './maintenance.ts'

const BIDS =
  'Your skill in Administrate helps. The ruler and all with a holding there may bid, but on a source only those with one. A holding of the same type counts its levels with a bid, and so does law on a guild or a temple.'
const ONE_TYPE = { each: 'court action', same: ['type'] } as const

const create = variantOf(createHolding, {
  explain: ({ gb, target }) =>
    `Founds a level 0 holding in any province, for ${goldText(gb)} GB and a check against ${target}. Only a blooded arcane caster can found a source. ${BIDS}`,
  terms: (plan) => checkWith(plan, { skill: 'administrate' }),
})

const raiseHolding = variantOf(ruleHolding, {
  figures: { rpPerLevel: 0 },
  explain: ({ gb, target }) =>
    `Raises a holding by one level, for ${goldText(gb)} GB and a check against ${target} plus its level. The province must have a level of that type free. ${BIDS}`,
  terms(plan, { in: id, type }, { me, province }, { target }) {
    const level = holdingOf(province(id), me.id, type)?.level ?? 0
    return checkWith(plan, { target: target + level, skill: 'administrate' })
  },
})

const raiseProvince = defineOrder({
  ...ruleProvince,
  figures: { ...ruleProvince.figures, rpPerLevel: 0 },
  fields: { in: ruleProvince.fields.in },
  stakes: undefined,
  explain: ({ gbPerLevel, target }) =>
    `Raises a province by one level, up to what its terrain bears, for ${goldText(gbPerLevel)} GB for each level that it has, and a check against ${target} plus that level. Your skill in Administrate helps, and nobody bids, not even you. You have one try a turn. Its magic falls by one, unless its ruler is an elf.`,
  describe: (order, sight) => ruleProvince.describe({ ...order, rp: undefined }, sight),
  plan(order, sight, figures) {
    const plan = ruleProvince.plan({ ...order, rp: undefined }, sight, figures)
    if (isRefusal(plan)) return plan
    return {
      ...plan,
      ...checkWith(plan, { skill: 'administrate' }),
      gb: sight.province(order.in).level * figures.gbPerLevel,
      uses: [once('rule-province/try', 'You have one try a turn to rule a province.')],
    }
  },
})

const challenge = variantOf(contest, {
  figures: { rp: 0, gb: 1, die: 3 },
  explain: ({ gb, target, die }) =>
    `For ${goldText(gb)} GB and a check against ${target} plus its level, a rival’s holding loses d${die} levels, and is destroyed below 0. You add your own holding of that type. ${BIDS}`,
  terms(plan, { in: id, type, regent: holder }, sight, { gb, die }) {
    const { me } = sight
    const seen = rivalHolding(sight, id, type, holder)
    if (isRefusal(seen)) return seen
    const modifiers = [{ label: 'own holding', amount: usableLevel(sight.province(id), me.id, type) ?? 0 }]
    return {
      ...checkWith(plan, { modifiers, skill: 'administrate' }),
      gb,
      succeed({ world, place }) {
        const holding = holdingOf(world.province(id), seen.regent, type)
        if (!holding) return 'missed'
        const { total, roll } = world.roll({ roller: me.id, label: 'effect', place }, `d${Math.max(1, die)}`)
        world.confide({
          type: 'dice-rolled',
          regent: me.id,
          purpose: `the levels contested in ${world.where(id)}`,
          rolls: [roll],
        })
        const [level, reason] = [holding.level - total, `by the hand of ${me.name}`]
        if (level < 0) removeHolding(world, id, holding, reason)
        else setHolding(world, id, { ...holding, level, fortified: Math.min(holding.fortified, level) }, reason)
      },
    }
  },
})

function ownGuild({ me, province }: Sight, id: ProvinceId): Modifier {
  return { label: 'own guild', amount: usableLevel(province(id), me.id, 'guild') ?? 0 }
}

const spy = variantOf(espionage, {
  explain: ({ gb, target, caughtBy, sabotageDie }) =>
    `Sends a spy to a province, for ${goldText(gb)} GB and a check against ${target} plus the levels of others’ law there, to which you add your guild. The spy reports on its sources, or on the treasury, this round’s orders or the stances of a regent who is there, or by sabotage destroys d${sabotageDie} of that regent’s GB. If the check is missed by ${caughtBy}, the spy is caught and names you.`,
  terms: (plan, order, sight) => ({
    ...checkWith(plan, { modifiers: [ownGuild(sight, order.in)] }),
    freeOnce: undefined,
  }),
})

const trade = defineOrder({
  ...tradeRoute,
  figures: { ...tradeRoute.figures, rp: 0 },
  explain: ({ gb, target }, { routesPerProvince }) =>
    `Opens a route from a guild of yours to a province of other terrain, by road or by sea, for ${goldText(gb)} GB and a check against ${target} plus the gap between the two guilds’ levels. You add your guild and your skill in Diplomacy. Each end earns by its guild’s level: your own there, or else the largest. By its level from 0, a guild can start ${routesPerProvince.join(', ')} routes.`,
  plan({ from, to, rp: bid }, sight, { rp, gb, target }) {
    const { me, ruleset } = sight
    const guild = ownGuild(sight, from)
    const most = atLevel(ruleset.routesPerProvince, guild.amount)
    const isFull = sight.province(from).routes.filter(({ regent }) => regent === me.id).length >= most
    const gap = Math.abs(guild.amount - (guildAt(sight.province(to), me.id)?.level ?? 0))
    return (
      refuseRoute(sight, from, to) ??
      (isFull
        ? refuse('no-holding', `Your guild in ${sight.where(from)} can start only ${counted(most, 'trade route')}.`)
        : undefined) ??
      refuseWay(sight, from, to) ?? {
        rp,
        gb,
        check: { target: target + gap, bid, modifiers: [guild], skill: 'diplomacy' },
        succeed: openRoute(sight, from, to),
      }
    )
  },
})

function rivalRoutes(sight: Sight, from: ProvinceId): TradeRoute[] {
  return sight.province(from).routes.filter(({ regent }) => regent !== sight.me.id)
}

const draftedRoutes = (sight: Sight, draft: Draft): TradeRoute[] =>
  drafted(sight, draft, 'from').flatMap((from) => rivalRoutes(sight, from))

const contestTrade = defineOrder({
  id: 'contest-trade-route',
  title: 'Contest a trade route',
  group: 'Treasury',
  takes: 'action',
  figures: { gb: 1, target: 10 },
  fields: {
    from: province('From', (sight) => sight.provinceIds().filter((id) => rivalRoutes(sight, id).length > 0)),
    to: optional(
      province('To', (sight, draft) => draftedRoutes(sight, draft).map(({ to }) => to)),
      'the only route’s end',
    ),
    regent: optional(
      regent('Whose', (sight, draft) => draftedRoutes(sight, draft).map((route) => route.regent)),
      'the only rival’s',
    ),
    rp: ownBid,
  },
  explain: ({ gb, target }) =>
    `Closes a rival’s trade route, for ${goldText(gb)} GB and a check against ${target} plus the level of the guild where it starts. You add your own guild there and your skill in Diplomacy. The ruler and all with a holding there may bid, as on a guild.`,
  describe: ({ from, to }, { where }) =>
    `contest a trade route from ${where(from)}${to === undefined ? '' : ` to ${where(to)}`}`,
  stakes: ({ from }) => ({ action: 'contest-trade-route', provinces: [from], bidders: 'locals', type: 'guild' }),
  plan({ from, to, regent: trader, rp: bid }, sight, { gb, target }) {
    const [route, another] = rivalRoutes(sight, from).filter(
      (each) => each.to === (to ?? each.to) && each.regent === (trader ?? each.regent),
    )
    if (!route) return forbid(`No such trade route of a rival’s starts in ${sight.where(from)}.`)
    if (another)
      return forbid(`Several trade routes start in ${sight.where(from)}. Say where it leads, and whose it is.`)
    const level = holdingOf(sight.province(from), route.regent, 'guild')?.level ?? 0
    return {
      gb,
      check: { target: target + level, bid, modifiers: [ownGuild(sight, from)], skill: 'diplomacy' },
      succeed: ({ world }) =>
        void world.announce({ type: 'route-closed', in: from, route, reason: `by the hand of ${sight.me.name}` }),
    }
  },
})

const occupy = defineOrder({
  id: 'occupy',
  title: 'Occupy a province',
  group: 'War',
  takes: 'court action',
  figures: { gb: 1 },
  fields: { in: province('Province', withTroops) },
  explain: ({ gb }) =>
    `Occupies an enemy’s province, or one that nobody rules, where your army has stood since the last round, for ${goldText(gb)} GB. It must have no castle, and no army of its ruler’s.`,
  describe: (order, sight) => `occupy ${sight.where(order.in)}`,
  plan({ in: id }, sight, { gb }) {
    const { me } = sight
    const { name, ruler, occupier, castle } = sight.province(id)
    if (forceIn(sight.ruleset, me, id).length === 0) return refuse('no-units', `You have no army in ${name}.`)
    if (ruler === me.id) return forbid(`You rule ${name}.`)
    if (occupier !== null) return forbid(`${name} is already occupied.`)
    if (ruler !== null && !me.wars.includes(ruler))
      return refuse('no-war', `You are not at war with ${sight.who(ruler)}.`)
    if (castle > 0) return forbid(`The castle of ${name} must fall first.`)
    if (ruler !== null && forceIn(sight.ruleset, sight.regent(ruler), id).length > 0)
      return forbid(`Its ruler’s army stands in ${name}.`)
    return {
      gb,
      succeed: ({ world }) =>
        void world.announce({ type: 'province-changed', in: id, change: { occupier: me.id }, reason: '' }),
    }
  },
})

export const ORDERS: readonly OrderKind[] = [
  create,
  asRealmAction(raiseHolding, ONE_TYPE),
  raiseProvince,
  asRealmAction(challenge, { ...ONE_TYPE, distinct: ['regent'] }),
  asRealmAction(swayAttitude, { each: 'court action', distinct: ['regent'] }),
  spy,
  trade,
  contestTrade,
  buildInStints,
  fortifyInStints,
  occupy,
]
