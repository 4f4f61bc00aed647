import type { RegentId } from '@leyline/rules/kernel'
import { packStory, unpackStory, type PackedStory } from '@leyline/rules/story'
import { indexPresence, type Domain, type Province, type Regent } from '@leyline/rules/world'
import type { State } from '@leyline/scenes'
import { OrderedMap, OrderedSet } from 'immutable'

/** A state with lists for its tables and without its index, so that it survives JSON. */
export interface PackedState extends Omit<
  State,
  'provinces' | 'regents' | 'domains' | 'presence' | 'waiting' | 'story'
> {
  readonly provinces: readonly Province[]
  readonly regents: readonly Regent[]
  readonly domains: readonly Domain[]
  readonly waiting: readonly RegentId[]
  readonly story: PackedStory
}

export function packState({ provinces, regents, domains, waiting, presence: _, ...rest }: State): PackedState {
  return {
    ...rest,
    provinces: [...provinces.values()],
    regents: [...regents.values()],
    domains: [...domains.values()],
    waiting: [...waiting],
    story: packStory(rest.story),
  }
}

export function unpackState({ provinces, regents, domains, waiting, ...rest }: PackedState): State {
  return {
    ...rest,
    provinces: OrderedMap(provinces.map((province) => [province.id, province])),
    regents: OrderedMap(regents.map((regent) => [regent.id, regent])),
    domains: OrderedMap(domains.map((domain) => [domain.regent, domain])),
    presence: indexPresence(provinces),
    waiting: OrderedSet(waiting),
    story: unpackStory(rest.story),
  }
}
