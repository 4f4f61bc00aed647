import { decree } from '../../features/court/decree.ts'
import { diplomacy } from '../../features/court/diplomacy.ts'
import { contest } from '../../features/holdings/contest.ts'
import { createHolding } from '../../features/holdings/create-holding.ts'
import { ruleHolding } from '../../features/holdings/rule-holding.ts'
import { espionage } from '../../features/intrigue/espionage.ts'
import { agitate, stepOf } from '../../features/land/agitate.ts'
import { build } from '../../features/land/build.ts'
import { fortify } from '../../features/land/fortify.ts'
import { growProvince } from '../../features/land/level.ts'
import { ruleProvince } from '../../features/land/rule-province.ts'
import { marketsFrom, openRoute, refuseCrowding, refuseRoute, tradeRoute } from '../../features/land/trade-route.ts'
import { drafted, number, optional, ownBid, province } from '../../features/orders/fields.ts'
import { defineOrder, type OrderKind } from '../../features/orders/kind.ts'
import { asRealmAction } from '../../features/orders/realm-action.ts'
import { checkWith, variantOf, withFields } from '../../features/orders/variant.ts'
import { raiseBloodline } from '../../features/regents/raise-bloodline.ts'
import { goldText } from '../../kernel/gold.ts'
import { forbid } from '../../kernel/refusal.ts'
import { costOfCourt } from '../../world/court.ts'
import { holdingOf, largestHoldingOf, usableLevel } from '../../world/province.ts'
import { inBand } from '../reference.ts'
import { isOfClass } from './classes.ts'
import { formulasOf } from './figures.ts'

const BIDS = 'The ruler, and all with a holding there, may bid.'
const FREE_LEVELS = `${BIDS} The ruler’s bid counts the province’s level too, and a holding of the same type its own.`

const create = variantOf(createHolding, {
  explain: ({ gb, target }) =>
    `Founds a level 0 holding in any province, for ${goldText(gb)} GB and a check against ${target}. Only a blooded arcane caster can found a source. ${FREE_LEVELS}`,
})

const raiseHolding = variantOf(ruleHolding, {
  explain: ({ gb, rpPerLevel, target }) =>
    `Raises a holding by one level, for ${goldText(gb)} GB, ${rpPerLevel} RP for each level that it will have, and a check against ${target}. From level 0 it costs no RP. The province must have a level of that type free. Ruling a contested holding ends the contest instead. ${FREE_LEVELS}`,
  terms: (_, order, sight) =>
    holdingOf(sight.province(order.in), sight.me.id, order.type)?.level === 0 ? { rp: 0 } : {},
})

const raiseProvince = variantOf(ruleProvince, {
  explain: ({ gbPerLevel, rpPerLevel, target }) =>
    `Raises a province by one level, up to what its terrain bears, for ${goldText(gbPerLevel)} GB and ${rpPerLevel} RP for each level that it will have, and a check against ${target} plus its present level. Each province rises once a turn at most. Its magic falls by one, unless its ruler is an elf. All with a holding there may bid.`,
  terms(_, { in: id }, { me, domain, where }) {
    const key = `rule-province/${id}`
    if (domain.used.some((use) => use.key === key)) return forbid(`${where(id)} has already been raised this turn.`)
    return {
      succeed({ world }) {
        world.confide({ type: 'allowance-used', regent: me.id, key, amount: 1 })
        growProvince(world, id, `under the rule of ${me.name}`)
      },
    }
  },
})

const challenge = variantOf(contest, {
  explain: ({ rp, target }) =>
    `For ${rp} RP and a check against ${target} plus its level, a rival’s holding is contested: it yields no regency or magic until it is ruled again. One that is already contested, or of level 0, is destroyed. You add your own holding of that type or, as the ruler, the province’s level. ${BIDS}`,
  terms(plan, { in: id, type }, { me, province }) {
    const land = province(id)
    const own = { label: 'own holding', amount: usableLevel(land, me.id, type) ?? 0 }
    const isByRule = land.ruler === me.id && land.level > own.amount
    return checkWith(plan, { modifiers: [isByRule ? { label: 'own province', amount: land.level } : own] })
  },
})

const stir = variantOf(withFields(agitate, { gb: optional(number('GB added to the roll', 0), '0') }), {
  explain: ({ rp, gb, target, greatMargin }) =>
    `Moves a province’s loyalty a step up or down, for ${rp} RP, ${goldText(gb)} GB and a check against ${target} plus its level, or two steps if the check is beaten by ${greatMargin}. You add your largest holding there, and 1 for each further GB or RP. The ruler’s law helps to raise loyalty, and hinders unrest. Once a turn it is a free action for a priest. ${BIDS}`,
  terms(plan, order, sight, { target, gb }) {
    const { me } = sight
    const land = sight.province(order.in)
    const law = land.ruler === null ? 0 : (usableLevel(land, land.ruler, 'law') ?? 0)
    const own = largestHoldingOf(land, me.id)
    const isCounted = land.ruler === me.id && own === law
    const modifiers = [
      { label: 'own holding', amount: own },
      { label: 'the ruler’s law', amount: isCounted ? 0 : stepOf(order, sight) * law },
      { label: 'own GB', amount: order.gb ?? 0 },
    ]
    return {
      ...checkWith(plan, { target: target + land.level, modifiers }),
      gb: gb + (order.gb ?? 0),
      freeOnce: isOfClass(me, 'priest') ? 'agitate' : undefined,
    }
  },
})

const spy = variantOf(espionage, {
  figures: { target: 20 },
  explain: ({ gb, target, caughtBy, sabotageDie }) =>
    `Sends a spy to a province, for ${goldText(gb)} GB and a check against ${target} less its level, to which you add your guild there. The spy reports on its sources, or on the treasury, this round’s orders or the stances of a regent who is there, or by sabotage destroys d${sabotageDie} of that regent’s GB. If the check is missed by ${caughtBy}, the spy is caught and names you. Once a turn it is a free action for a thief.`,
  terms(plan, order, { me, province }, { target }) {
    const land = province(order.in)
    const modifiers = [{ label: 'own guild', amount: usableLevel(land, me.id, 'guild') ?? 0 }]
    return {
      ...checkWith(plan, { target: target - land.level, modifiers }),
      freeOnce: isOfClass(me, 'thief') ? 'espionage' : undefined,
    }
  },
})

const envoy = variantOf(diplomacy, {
  figures: { hardTarget: 10 },
  explain: ({ rp, gb, target, hardTarget, support, tribute, overawe }) =>
    `Sways a regent whom no player holds, for ${rp} RP and ${goldText(gb)} GB. Against ${target} you may ask for peace, or for goodwill: they drop their stances on you, and support your actions with ${support} RP. Against ${hardTarget} you may ask for a tribute of up to ${goldText(tribute)} GB, or for fealty if you have ${overawe} times their domain power. It needs a court, whose size moves the target.`,
  terms(plan, _, { domain, ruleset }) {
    const { courtFrom, target } = formulasOf(ruleset).diplomacy
    const hindrance = inBand(courtFrom, target, costOfCourt(ruleset, domain.court))
    if (hindrance === undefined) return forbid('Your court is too small to receive envoys.')
    return checkWith(plan, { edge: null, modifiers: [{ label: 'court', amount: -hindrance }] })
  },
})

const trade = defineOrder({
  ...tradeRoute,
  fields: {
    ...tradeRoute.fields,
    to: province('To', (sight, draft) =>
      drafted(sight, draft, 'from').flatMap((from) => [
        ...marketsFrom(sight, from),
        ...(sight.province(from).sea.length > 0 ? [from] : []),
      ]),
    ),
  },
  explain: (...given) =>
    `${tradeRoute.explain(...given)} A port that you name as both ends trades with ports overseas, for half its level.`,
  describe: (order, sight) =>
    order.from === order.to
      ? `open a trade route from ${sight.where(order.from)} to ports overseas`
      : tradeRoute.describe(order, sight),
  plan(order, sight, figures) {
    const { from, to, rp: bid } = order
    if (from !== to) return tradeRoute.plan(order, sight, figures)
    if (sight.province(from).sea.length === 0) return forbid(`No sea lane leaves ${sight.where(from)}.`)
    const { rp, gb, target } = figures
    return (
      refuseRoute(sight, from, to, true) ??
      refuseCrowding(sight, from) ?? { rp, gb, check: { target, bid }, succeed: openRoute(sight, from, to) }
    )
  },
})

const wall = variantOf(withFields(fortify, { rp: ownBid }), {
  figures: { rp: 1, target: 2 },
  explain: (figures, ...given) =>
    `${fortify.explain(figures, ...given)} It also costs ${figures.rp} RP, and needs a check against ${figures.target}.`,
  terms: (_, order, __, { rp, target }) => ({ rp, check: { target, bid: order.rp } }),
})

const pave = variantOf(withFields(build, { rp: ownBid }), {
  figures: { target: 5 },
  explain: (figures, ...given) => `${build.explain({}, ...given)} It needs a check against ${figures.target}.`,
  terms: (_, order, __, { target }) => ({ check: { target, bid: order.rp } }),
})

export const ORDERS: readonly OrderKind[] = [
  create,
  asRealmAction(raiseHolding, { distinct: ['type'] }),
  asRealmAction(raiseProvince),
  asRealmAction(challenge, { distinct: ['type', 'regent'] }),
  asRealmAction(stir),
  asRealmAction(spy, { distinct: ['subject', 'about'] }),
  asRealmAction(trade, { key: 'to' }),
  asRealmAction(wall),
  envoy,
  pave,
  variantOf(decree, { figures: { gb: 1 } }),
  raiseBloodline,
]
