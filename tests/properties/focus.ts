import type { Chance } from '@leyline/bots'
import type { State } from '@leyline/campaign'
import type { RegentId } from '@leyline/rules/kernel'
import type { Choice } from '@leyline/rules/orders'
import { livingRegents } from '@leyline/rules/world'

/** Something that exists and two regents who care about it. Moves that share a focus meet, where blind ones would miss. */
export interface Focus {
  regents: [owner: RegentId, other: RegentId]
  /** Every name in it: of provinces, lines, spells, units. */
  names: Set<unknown>
}

function namesIn(value: unknown): unknown[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(namesIn)
  return typeof value === 'string' ? [value] : []
}

/** The lists of things that a regent has, by their names, whatever lists he comes to have. */
function belongingsOf({ domains, regents, presence, provinces }: State, id: RegentId): [string, unknown[]][] {
  const { orders: _, ...domain } = domains.get(id)!
  const holdings = (presence.get(id) ?? []).flatMap((land) =>
    provinces.get(land)!.holdings.flatMap(({ regent, type }) => (regent === id ? { land, type } : [])),
  )
  return Object.entries({ ...domain, ...regents.get(id), holdings }).filter(
    ([, list]) => Array.isArray(list) && typeof list[0] === 'object',
  )
}

/** A sort of thing is drawn first, so that rare sorts get as much attention as common ones. */
export function randomFocus(state: State, chance: Chance, among: (regent: RegentId) => boolean = () => true): Focus {
  const living = chance.shuffled(livingRegents(state).map(({ id }) => id))
  const lists = living.flatMap((owner) => belongingsOf(state, owner).map(([sort, list]) => ({ owner, sort, list })))
  const wanted = lists.filter(({ owner }) => among(owner))
  const pool = wanted.length > 0 ? wanted : lists
  const chosen = chance.pick([...new Set(pool.map(({ sort }) => sort))])
  const { owner, list } = pool.find(({ sort }) => sort === chosen)!
  const names = namesIn(chance.pick(list))
  const others = living.filter((id) => id !== owner)
  const isNear = (id: RegentId) => state.presence.get(id)?.some((land) => names.includes(land))
  const other = others.find((id) => names.includes(id)) ?? others.find(isNear) ?? others[0]!
  return { regents: [owner, other], names: new Set([owner, other, ...names]) }
}

/** Most of the time, only the choices that have most to do with the focus. */
export function aimed(choices: readonly Choice[], { names }: Focus, chance: Chance): readonly Choice[] {
  if (chance.happens(0.1)) return choices
  const scores = choices.map(({ value }) => namesIn(value).filter((name) => names.has(name)).length)
  const best = Math.max(...scores)
  return choices.filter((_, place) => scores[place] === best)
}
