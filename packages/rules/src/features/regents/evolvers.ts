import type { RegentEvent } from '@leyline/events'
import { openDomain } from '../../world/domain.ts'
import {
  knowsReadinessOf,
  regentIn,
  withDomain,
  withRegent,
  type Evolvers,
  type WorldState,
} from '../../world/state.ts'

function withoutOne(names: readonly string[], name: string): readonly string[] {
  return names.includes(name) ? names.toSpliced(names.indexOf(name), 1) : names
}

export const regentEvolvers: Evolvers<RegentEvent> = {
  'domain-opened': (state, { regent, domain }) => ({
    ...state,
    domains: state.domains.set(regent, openDomain(domain)),
  }),
  'seat-changed'(state, { regent, bot, minding }): WorldState {
    const others = state.clock.minded.filter((id) => id !== regent)
    const wasPlayers = regentIn(state, regent).bot === null || state.clock.minded.includes(regent)
    const minded = bot !== null && (minding ?? wasPlayers) ? [...others, regent] : others
    const waiting = knowsReadinessOf(state, { id: regent, bot }) ? state.waiting : state.waiting.delete(regent)
    return withRegent({ ...state, waiting, clock: { ...state.clock, minded } }, regent, () => ({ bot }))
  },
  'regent-changed': (state, { regent, change }) => withRegent(state, regent, () => change),
  'regent-died': (state, { regent }) =>
    withRegent({ ...state, waiting: state.waiting.delete(regent) }, regent, () => ({ dead: true })),
  'court-changed': (state, { regent, court }) => withDomain(state, regent, () => ({ court })),
  'lieutenant-appointed': (state, { regent, name }) =>
    withDomain(state, regent, ({ lieutenants }) => ({ lieutenants: [...lieutenants, name] })),
  'lieutenant-dismissed': (state, { regent, name }) =>
    withDomain(state, regent, ({ lieutenants }) => ({ lieutenants: withoutOne(lieutenants, name) })),
  'item-gained': (state, { regent, item }) => withDomain(state, regent, ({ items }) => ({ items: [...items, item] })),
  'item-lost': (state, { regent, item }) =>
    withDomain(state, regent, ({ items }) => ({ items: withoutOne(items, item) })),
  'spell-studied': (state, { regent, spell }) =>
    withDomain(state, regent, ({ research }) => ({ research: [...research, spell] })),
  'spell-learned': (state, { regent, spell }) =>
    withDomain(state, regent, ({ spells, research }) => ({
      spells: [...spells, spell],
      research: research.filter((tried) => tried !== spell),
    })),
  'training-progressed': (state, { regent, training }) => withDomain(state, regent, () => ({ training })),
  'trouble-arose': (state, { regent, trouble }) =>
    withDomain(state, regent, ({ troubles }) => ({
      troubles: [...troubles.filter(({ event }) => event !== trouble.event), trouble],
    })),
  'trouble-ended': (state, { regent, event }) =>
    withDomain(state, regent, ({ troubles }) => ({ troubles: troubles.filter((trouble) => trouble.event !== event) })),
  'matter-raised': (state, { regent, matter }) =>
    withDomain(state, regent, ({ matters }) => ({ matters: [...matters, matter], mattersRaised: matter.id })),
  'matter-rolled': (state, { regent, matter, check }) =>
    withDomain(state, regent, ({ matters }) => ({
      matters: matters.map((each) => (each.id === matter ? { ...each, check } : each)),
    })),
  'matter-settled': (state, { regent, matter }) =>
    withDomain(state, regent, ({ matters }) => ({ matters: matters.filter(({ id }) => id !== matter) })),
}
