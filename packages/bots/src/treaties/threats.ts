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

/** Whether a neighbour has the troops to think of an attack. */
export function isOutmatched(sight: Sight): boolean {
  const { id } = sight.me
  return rulersAround(sight, id).some((ruler) => mightOf(sight, ruler) > 1.25 * mightOf(sight, id))
}

/** Whether one regent's troops are seen in the realm of another, with whom they are at war. */
export function isInvading(sight: Sight, invader: RegentId, ruler: RegentId): boolean {
  return (
    sight.regent(ruler).wars.includes(invader) &&
    realmOf(sight, ruler).some((land) => invaderOf(land) === invader || mightIn(sight, [invader], land) > 0)
  )
}

export function isOnOffensive(sight: Sight, regent: RegentId): boolean {
  return sight.regent(regent).wars.some((enemy) => isInvading(sight, regent, enemy))
}

/** Judged by deeds: they fight one who invades nobody, and have marched into that realm or are the stronger. */
export function isAggressor(sight: Sight, regent: RegentId): boolean {
  const isVictim = (enemy: RegentId): boolean =>
    !isOnOffensive(sight, enemy) && (isInvading(sight, regent, enemy) || mightOf(sight, regent) > mightOf(sight, enemy))
  return sight.regent(regent).wars.some(isVictim)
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
