import type { Modifier } from '../dice/check.ts'
import type { ProvinceId, RegentId, SpellId } from '../ids.ts'
import type { Work } from '../regents/domain.ts'
import { unchanged, withDomain, type Evolvers } from '../state.ts'
import type { ProvinceAttributes } from '../world/attributes/province.ts'
import { withProvince } from './presence.ts'
import type { Enchantment, Holding, HoldingType, TradeRoute } from './province.ts'

export type ProvinceChange = Partial<ProvinceAttributes>

/** A `reason` is a phrase that can follow the fact: "through Maren's agitation". */
export type LandEvent = Readonly<
  | { type: 'province-changed'; in: ProvinceId; change: ProvinceChange; reason: string }
  | { type: 'holding-changed'; in: ProvinceId; holding: Holding; reason: string }
  | { type: 'holding-lost'; in: ProvinceId; regent: RegentId; holding: HoldingType; reason: string }
  | { type: 'route-opened'; in: ProvinceId; route: TradeRoute }
  | { type: 'route-closed'; in: ProvinceId; route: TradeRoute; reason: string }
  | { type: 'enchantment-laid'; in: ProvinceId; enchantment: Enchantment }
  | { type: 'enchantment-ended'; in: ProvinceId; spell: SpellId; reason: string }
  | { type: 'loyalty-weighed'; regent: RegentId; in: ProvinceId; causes: readonly Modifier[] }
  | { type: 'work-progressed'; regent: RegentId; work: Work }
  | { type: 'work-abandoned'; regent: RegentId; work: Work }
>

function without(holdings: readonly Holding[], regent: RegentId, type: HoldingType): Holding[] {
  return holdings.filter((holding) => holding.regent !== regent || holding.type !== type)
}

function otherWorks(works: readonly Work[], work: Work): Work[] {
  return works.filter((other) => other.in !== work.in || other.type !== work.type)
}

export const landEvolvers: Evolvers<LandEvent> = {
  'province-changed': (state, event) => withProvince(state, event.in, () => event.change),
  'holding-changed': (state, { in: id, holding }) =>
    withProvince(state, id, ({ holdings }) => ({
      holdings: [...without(holdings, holding.regent, holding.type), holding],
    })),
  'holding-lost': (state, event) =>
    withProvince(state, event.in, ({ holdings }) => ({ holdings: without(holdings, event.regent, event.holding) })),
  'route-opened': (state, event) =>
    withProvince(state, event.in, ({ routes }) => ({ routes: [...routes, event.route] })),
  'route-closed': (state, { in: id, route }) =>
    withProvince(state, id, ({ routes }) => ({
      routes: routes.filter(({ regent, to }) => regent !== route.regent || to !== route.to),
    })),
  'enchantment-laid': (state, { in: id, enchantment }) =>
    withProvince(state, id, ({ enchantments }) => ({
      enchantments: [...enchantments.filter(({ spell }) => spell !== enchantment.spell), enchantment],
    })),
  'enchantment-ended': (state, event) =>
    withProvince(state, event.in, ({ enchantments }) => ({
      enchantments: enchantments.filter(({ spell }) => spell !== event.spell),
    })),
  'loyalty-weighed': unchanged,
  'work-progressed': (state, { regent, work }) =>
    withDomain(state, regent, ({ works }) => ({
      works: [...otherWorks(works, work), ...(work.remaining > 0 ? [work] : [])],
    })),
  'work-abandoned': (state, { regent, work }) =>
    withDomain(state, regent, ({ works }) => ({ works: otherWorks(works, work) })),
}
