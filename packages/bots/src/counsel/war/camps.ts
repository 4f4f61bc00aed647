import type { RegentId } from '@leyline/rules/kernel'
import { byUnit, FULL_HEALTH, isPort, roomAboard, SCOUTS, strengthOf, type Unit } from '@leyline/rules/war'
import type { Province, Sight } from '@leyline/rules/world'
import { sum } from '../../budget.ts'
import { best, type Outlook } from '../../outlook.ts'
import { invaderOf, mightIn, mightOf, shipsAmong, troopsAmong } from '../forces.ts'

/** The regent's fighting troops and ships in one province. */
export interface Camp {
  readonly land: Province
  readonly troops: readonly Unit[]
  readonly ships: readonly Unit[]
  readonly might: number
}

/** A sea lane from the regent's own coast to another ruler's. */
export interface Embarkation {
  readonly port: Province
  readonly ruler: RegentId
}

export function idsOf(units: readonly Unit[]): string[] {
  return units.map(({ id }) => id)
}

/** Scouts keep apart from the army where there is something for them to find. */
export function isScouting({ options }: Sight, { kind }: Unit): boolean {
  return kind === SCOUTS && options.armies === 'hidden'
}

/** The units that a bot gives orders to. Those at sea sail on, and a minder leaves marching those who march. */
export function unitsAtHand(sight: Sight): Unit[] {
  const { me, domain } = sight
  const routes = byUnit(domain.routes)
  const voyages = new Set(me.units.filter(({ aboard }) => aboard).map(({ id }) => routes.get(id)))
  return me.units.filter(({ id, aboard }) => {
    const route = routes.get(id)
    return !aboard && !(route && (voyages.has(route) || sight.isMinded(me.id)))
  })
}

/** The mightiest first. */
export function campsOf(sight: Sight): Camp[] {
  const units = unitsAtHand(sight).filter((unit) => !isScouting(sight, unit))
  return [...new Set(units.map((unit) => unit.in))]
    .map((id) => {
      const here = units.filter((unit) => unit.in === id)
      const troops = troopsAmong(sight, here)
      return {
        land: sight.province(id),
        troops,
        ships: shipsAmong(sight, here),
        might: strengthOf(sight.ruleset, troops),
      }
    })
    .sort((a, b) => b.might - a.might)
}

/** From 0 to 1. */
export function healthOf(units: readonly Unit[]): number {
  return sum(units.map(({ health }) => health)) / (FULL_HEALTH * units.length)
}

/** The strongest of these troops that these ships have room for. */
export function embarked({ ruleset }: Sight, troops: readonly Unit[], ships: readonly Unit[]): Unit[] {
  return troops
    .toSorted((a, b) => strengthOf(ruleset, [b]) - strengthOf(ruleset, [a]))
    .slice(0, roomAboard(ruleset, ships))
}

export function isSafe(sight: Sight, land: Province): boolean {
  return invaderOf(land) === null && mightIn(sight, sight.me.wars, land) === 0
}

export function isOverseas({ sight, realm }: Outlook, ruler: RegentId): boolean {
  return !realm.some(({ borders }) => borders.some((id) => sight.province(id).ruler === ruler))
}

/** Where a warlike bot would take ship: for an enemy that it cannot march on, or in peace for its weakest neighbour. */
export function crossingOf(outlook: Outlook): Embarkation | undefined {
  const { sight, realm, near, temper, allies } = outlook
  const { me, ruleset } = sight
  if (temper.malice === 0) return undefined
  const rulers = near.flatMap(({ ruler }) => (ruler === null || ruler === me.id || allies.includes(ruler) ? [] : ruler))
  const ruler = best(me.wars.length > 0 ? me.wars : [...new Set(rulers)], (id) => -mightOf(sight, id))
  if (ruler === undefined || !isOverseas(outlook, ruler)) return undefined
  const shores = realm.filter(
    (land) => isSafe(sight, land) && land.sea.some(({ to }) => sight.province(to).ruler === ruler),
  )
  const port = best(shores, (land) => Number(isPort(ruleset, land)) + land.level / 100)
  return port && { port, ruler }
}

/** Where the army gathers. */
export function baseOf(outlook: Outlook): Province | undefined {
  const { sight, realm, lands } = outlook
  const homes = (realm.length > 0 ? realm : lands).filter((land) => isSafe(sight, land))
  return (
    crossingOf(outlook)?.port ??
    best(homes, (land) => mightIn(sight, [sight.me.id], land) + land.castle + land.level / 100)
  )
}

/** The strength that a bot could bring into a neighbour's realm, which over the sea is what its ships can carry. */
export function mightAgainst(outlook: Outlook, ruler: RegentId): number {
  const { sight } = outlook
  const { me, options, ruleset } = sight
  if (options.war === 'simple' || !isOverseas(outlook, ruler)) return mightOf(sight, me.id)
  return strengthOf(ruleset, embarked(sight, troopsAmong(sight, me.units), me.units))
}
