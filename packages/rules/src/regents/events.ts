import type { RegentId, SpellId } from '../ids.ts'
import { withDomain, withRegent, type Evolvers } from '../state.ts'
import type { RegentAttributes } from '../world/attributes/regent.ts'
import { openDomain, type Court, type DomainSetup, type Matter, type Trouble } from './domain.ts'
import type { Policy, Regent } from './regent.ts'

export type RegentChange = Partial<Pick<Regent, keyof RegentAttributes | 'caster'>>

export type RegentEvent = Readonly<
  | { type: 'domain-opened'; regent: RegentId; domain: DomainSetup }
  | { type: 'seat-changed'; regent: RegentId; bot: Policy | null }
  | { type: 'regent-changed'; regent: RegentId; change: RegentChange; reason: string }
  | { type: 'regent-died'; regent: RegentId; reason: string }
  | { type: 'court-changed'; regent: RegentId; court: Court; reason: string }
  | { type: 'lieutenant-appointed'; regent: RegentId; name: string }
  | { type: 'lieutenant-dismissed'; regent: RegentId; name: string }
  | { type: 'item-gained'; regent: RegentId; item: string; reason: string }
  | { type: 'item-lost'; regent: RegentId; item: string; reason: string }
  | { type: 'spell-studied'; regent: RegentId; spell: SpellId }
  | { type: 'spell-learned'; regent: RegentId; spell: SpellId }
  | { type: 'training-progressed'; regent: RegentId; training: number }
  | { type: 'trouble-arose'; regent: RegentId; trouble: Trouble }
  | { type: 'trouble-ended'; regent: RegentId; event: string; answered: boolean }
  | { type: 'matter-raised'; regent: RegentId; matter: Matter }
  | { type: 'matter-settled'; regent: RegentId; matter: number; text: string }
>

function withoutOne(names: readonly string[], name: string): readonly string[] {
  return names.includes(name) ? names.toSpliced(names.indexOf(name), 1) : names
}

export const regentEvolvers: Evolvers<RegentEvent> = {
  'domain-opened': (state, { regent, domain }) => ({
    ...state,
    domains: state.domains.set(regent, openDomain(domain)),
  }),
  'seat-changed': (state, { regent, bot }) => withRegent(state, regent, () => ({ bot })),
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
  'matter-settled': (state, { regent, matter }) =>
    withDomain(state, regent, ({ matters }) => ({ matters: matters.filter(({ id }) => id !== matter) })),
}
