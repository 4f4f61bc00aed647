import { compareWhen, type When } from '../../kernel/calendar.ts'
import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import type { Modifier } from '../../kernel/dice/check.ts'
import { forceIn, standardsOf } from '../../world/armies.ts'
import type { Sight } from '../../world/sight.ts'
import { alliesOf } from '../../world/treaty.ts'
import { elementOf, strengthOf, type Element, type Unit } from '../../world/unit.ts'
import { hasWalls, modifiersOf, type Fighter, type Host } from './hosts.ts'
import { oddsOf } from './odds.ts'

export interface ForecastSide {
  readonly regents: readonly RegentId[]
  readonly units: readonly Unit[]
  readonly strength: number
  /** What it can expect to have left. */
  readonly left: number
  readonly modifiers: readonly Modifier[]
}

/** An attack, judged by what the attacker knows. No rival's commander or stance is among that. */
export interface BattleForecast {
  readonly in: ProvinceId
  readonly element: Element
  /** Of holding the field, from 0 to 1. */
  readonly chance: number
  readonly own: ForecastSide
  readonly enemy: ForecastSide
  /** The date of the oldest report that it rests on. Null if the enemy is in sight. */
  readonly reported: When | null
}

function fightersOf(owner: RegentId, units: readonly Unit[], isLanding = false): Fighter[] {
  return units.map((unit) => ({ ...unit, owner, fightsFor: owner, isLanding }))
}

/**
 * What would come of attacking with these units of his own, beside whatever he and his allies have there already.
 * All his enemies there are taken as one side. Undefined if he knows of none.
 */
export function forecastBattle(
  sight: Sight,
  id: ProvinceId,
  units: readonly Unit[],
  { element = 'land', isLanding = false }: { readonly element?: Element; readonly isLanding?: boolean } = {},
): BattleForecast | undefined {
  const { me, domain, ruleset } = sight
  const fights = (unit: Unit): boolean => elementOf(ruleset, unit) === element
  const inSight = (regent: RegentId): Fighter[] =>
    fightersOf(regent, forceIn(ruleset, sight.regent(regent), id, element))
  const reports = domain.armiesSeen
    .filter((seen) => !seen.current && seen.in === id && me.wars.includes(seen.of))
    .filter(() => !sight.watched.has(id))
    .map((seen) => {
      const placed = new Set(sight.regent(seen.of).units.map((unit) => unit.id))
      return { ...seen, units: seen.units.filter((unit) => fights(unit) && !placed.has(unit.id)) }
    })
    .filter((seen) => seen.units.length > 0)
  const foes = [...me.wars.flatMap(inSight), ...reports.flatMap((seen) => fightersOf(seen.of, seen.units))]
  const [foe, ...others] = new Set(foes.map(({ owner }) => owner))
  if (foe === undefined) return undefined

  const coming = units.map((unit) => ({ ...unit, aboard: false })).filter(fights)
  const ids = new Set(coming.map((unit) => unit.id))
  const own = [...fightersOf(me.id, coming, isLanding), ...inSight(me.id).filter((unit) => !ids.has(unit.id))]
  const allies = alliesOf(domain.treaties, me).filter(
    (ally) => sight.regent(ally).wars.includes(foe) && inSight(ally).length > 0,
  )
  const standards = standardsOf(me, domain)
  const attack: Host = {
    regents: [me.id, ...allies],
    units: [...own, ...allies.flatMap(inSight)],
    walled: false,
    commanded: own.some((unit) => standards.includes(unit.id)),
  }
  const walled = element === 'land' && [foe, ...others].some((regent) => hasWalls(sight.province(id), regent))
  const defence: Host = { regents: [foe, ...others], units: foes, walled, commanded: false }
  const { chance, attackerLeft, defenderLeft } = oddsOf(ruleset, attack, defence)
  const sideOf = (host: Host, enemy: Host, left: number): ForecastSide => ({
    regents: host.regents,
    units: host.units,
    strength: strengthOf(ruleset, host.units),
    left,
    modifiers: modifiersOf(ruleset, host, enemy),
  })
  const [reported = null] = reports.map(({ when }) => when).sort(compareWhen)
  return {
    in: id,
    element,
    chance,
    own: sideOf(attack, defence, attackerLeft),
    enemy: sideOf(defence, attack, defenderLeft),
    reported,
  }
}
