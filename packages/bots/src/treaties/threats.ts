import type { RegentId } from '@leyline/rules/kernel'
import { neighbours, type Sight } from '@leyline/rules/world'
import { invaderOf, mightIn, mightOf, realmOf } from '../counsel/forces.ts'

/** How many times a bot's might, or its provinces, make a neighbour a danger even in peace. */
const OVERBEARING = 1.5

/** The other rulers in and around a regent's lands. */
export function rulersAround(sight: Sight, regent: RegentId): RegentId[] {
  const sites = sight.lands(regent).flatMap((land) => [land.id, ...neighbours(land)])
  const rulers = [...new Set(sites)].flatMap((id) => sight.province(id).ruler ?? [])
  return [...new Set(rulers)].filter((ruler) => ruler !== regent)
}

/** Whether one regent's troops are seen in the realm of another, with whom they are at war. */
export function isInvading(sight: Sight, invader: RegentId, ruler: RegentId): boolean {
  return (
    sight.regent(ruler).wars.includes(invader) &&
    realmOf(sight, ruler).some((land) => invaderOf(land) === invader || mightIn(sight, [invader], land) > 0)
  )
}

/** Judged by deeds alone: they have marched into a realm that has not marched into theirs, or they fight a weaker one. */
function isAggressor(sight: Sight, regent: RegentId): boolean {
  return sight
    .regent(regent)
    .wars.some(
      (victim) =>
        !isInvading(sight, victim, regent) &&
        (isInvading(sight, regent, victim) || mightOf(sight, regent) > mightOf(sight, victim)),
    )
}

/** Those against whom a bot would have allies: the aggressors among its enemies and neighbours, and any that overshadows it. */
export function threatsTo(sight: Sight): RegentId[] {
  const { me } = sight
  const provinces = sight.realm().length
  const overshadows = (id: RegentId): boolean =>
    provinces > 0 &&
    realmOf(sight, id).length >= OVERBEARING * provinces &&
    mightOf(sight, id) > OVERBEARING * mightOf(sight, me.id)
  return [...new Set([...me.wars, ...rulersAround(sight, me.id)])].filter(
    (id) =>
      id !== me.liege &&
      !sight.domain.instructions?.friends.includes(id) &&
      (isAggressor(sight, id) || overshadows(id)),
  )
}
