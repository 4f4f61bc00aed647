import type { LandEvent } from '@leyline/events'
import type { RegentId } from '../../kernel/ids.ts'
import type { Work } from '../../world/domain.ts'
import { withProvince } from '../../world/presence.ts'
import type { Holding, HoldingType } from '../../world/province.ts'
import { unchanged, withDomain, type Evolvers } from '../../world/state.ts'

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
