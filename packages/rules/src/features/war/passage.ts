import type { ProvinceId } from '../../kernel/ids.ts'
import { forbid, refuse, type Refusal } from '../../kernel/refusal.ts'
import { isUnder, type Province } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import { hasPassage } from '../../world/treaty.ts'

/** Troops may enter their own land, an enemy's, a liege's or a vassal's, land that nobody rules, and any that a treaty opens. */
export function mayEnter(sight: Sight, { ruler }: Province): boolean {
  const { me, domain } = sight
  if (ruler === null || ruler === me.id || me.wars.includes(ruler)) return true
  return me.liege === ruler || sight.regent(ruler).liege === me.id || hasPassage(domain.treaties, me.id, ruler)
}

/** An army that already stands in a foreign realm may cross it, so that no peace strands it there. */
export function isOpen(sight: Sight, from: ProvinceId, id: ProvinceId): boolean {
  const land = sight.province(id)
  return land.ruler === sight.province(from).ruler || mayEnter(sight, land)
}

export function isWarded(sight: Pick<Sight, 'province'>, id: ProvinceId): boolean {
  return isUnder(sight.province(id), 'warding')
}

export function hasHostileCastle({ me }: Pick<Sight, 'me'>, { ruler, castle }: Province): boolean {
  return castle > 0 && ruler !== null && me.wars.includes(ruler)
}

/** Why troops can neither march nor be carried from one province to another, however near they are. */
export function refusePassage(sight: Sight, from: ProvinceId, to: ProvinceId): Refusal | undefined {
  const warded = [from, to].find((id) => isWarded(sight, id))
  if (from === to) return forbid(`The troops are already in ${sight.where(to)}.`)
  if (warded !== undefined) return refuse('out-of-reach', `${sight.where(warded)} is warded: no troops pass in or out.`)
  return isOpen(sight, from, to)
    ? undefined
    : refuse('no-war', `Your troops cannot enter ${sight.where(to)} without war on its ruler.`)
}
