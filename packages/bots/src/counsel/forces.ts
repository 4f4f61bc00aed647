import type { RegentId } from '@leyline/rules/kernel'
import { isShip, strengthOf, type Unit } from '@leyline/rules/war'
import type { Province, Sight } from '@leyline/rules/world'
import { sum } from '../budget.ts'

/** How many turns a report of an army is believed for. */
const TURNS_BELIEVED = 4
/** The strength that a ruler whose armies are hidden is taken to keep, for each level of their realm. */
const STRENGTH_PER_LEVEL = 0.5

export function troopsAmong({ ruleset }: Sight, units: readonly Unit[]): Unit[] {
  return units.filter((unit) => !isShip(ruleset, unit))
}

export function shipsAmong({ ruleset }: Sight, units: readonly Unit[]): Unit[] {
  return units.filter((unit) => isShip(ruleset, unit))
}

export function realmOf(sight: Sight, regent: RegentId): Province[] {
  return sight.lands(regent).filter(({ ruler }) => ruler === regent)
}

/** A regent's units that are in sight, and those that were lately reported. */
export function unitsKnown(sight: Sight, regent: RegentId): Unit[] {
  const reported = sight.domain.armiesSeen
    .filter(({ of, when }) => of === regent && sight.now.turn - when.turn <= TURNS_BELIEVED)
    .flatMap(({ units }) => units)
  return [...new Map([...reported, ...sight.regent(regent).units].map((unit) => [unit.id, unit])).values()]
}

/** The strength of a regent's troops. An army that is out of sight is not taken to be no army. */
export function mightOf(sight: Sight, regent: RegentId): number {
  const known = strengthOf(sight.ruleset, troopsAmong(sight, unitsKnown(sight, regent)))
  if (sight.options.armies === 'public' || regent === sight.me.id) return known
  return Math.max(known, STRENGTH_PER_LEVEL * sum(realmOf(sight, regent).map(({ level }) => level)))
}

/** The strength of these regents' troops in a province. */
export function mightIn(sight: Sight, regents: readonly RegentId[], { id }: Province): number {
  const units = regents.flatMap((regent) => sight.regent(regent).units).filter((unit) => unit.in === id)
  return strengthOf(sight.ruleset, troopsAmong(sight, units))
}

export function invaderOf({ occupier, besieger }: Province): RegentId | null {
  return occupier ?? besieger
}
