import { dateName, isRound, PHASES, type When } from '../../kernel/calendar.ts'
import { listed } from '../../kernel/words.ts'
import type { ArmyRoute } from '../../world/forces.ts'
import type { Sight } from '../../world/sight.ts'
import { describeUnits, isShip } from '../../world/unit.ts'
import { forecastBattle, type BattleForecast } from './forecast.ts'
import { followersOf, itineraryOf, type Itinerary, type MarchLeg } from './itinerary.ts'

export interface DatedLeg extends MarchLeg {
  readonly when: When
  /** The war move of that round, from 1. */
  readonly move: number
}

/** How a route will go if nothing else moves. It is made from one regent's sight, and so betrays no unseen army. */
export interface RoutePreview extends Itinerary {
  readonly legs: readonly DatedLeg[]
  /** Against the first enemy who is known to be in its way. */
  readonly battle: BattleForecast | undefined
}

const ROUNDS = PHASES.filter(isRound)

/** The action round that lies so many ahead. The first is the one that is open, or else the next. */
function roundAhead({ turn, phase }: When, count: number): When {
  const place = Math.min(ROUNDS.length, Math.max(0, PHASES.indexOf(phase) - 1)) + count
  return { turn: turn + Math.floor(place / ROUNDS.length), phase: ROUNDS[place % ROUNDS.length] ?? phase }
}

function firstBattle(sight: Sight, legs: readonly MarchLeg[], bySea: number): BattleForecast | undefined {
  if (sight.me.wars.length === 0) return undefined
  let crossed = 0
  for (const { element, units, steps } of legs) {
    for (const id of steps) {
      const isLanding = ++crossed === bySea && units.some((unit) => !isShip(sight.ruleset, unit))
      const battle =
        forecastBattle(sight, id, units, { element }) ??
        (isLanding ? forecastBattle(sight, id, units, { isLanding }) : undefined)
      if (battle) return battle
    }
  }
  return undefined
}

export function previewRoute(sight: Sight, route: ArmyRoute): RoutePreview {
  const { legs, halt } = itineraryOf(sight, followersOf(sight, route), route)
  const { moves } = sight.ruleset.war
  return {
    legs: legs.map((leg, index) => ({
      ...leg,
      when: roundAhead(sight.now, Math.floor(index / moves)),
      move: (index % moves) + 1,
    })),
    halt,
    battle: firstBattle(sight, legs, route.bySea),
  }
}

/** "about 70%". Nothing that hangs on dice is called certain. */
export function describeChance(chance: number): string {
  if (chance > 0.99) return 'over 99%'
  return chance < 0.01 ? 'under 1%' : `about ${Math.round(chance * 100)}%`
}

export function describeForecast(sight: Sight, { in: id, element, chance, enemy, reported }: BattleForecast): string {
  const foes = `${describeUnits(sight.ruleset, enemy.units)} of ${listed(enemy.regents.map(sight.who))}`
  const source = reported ? `, as reported in ${dateName(reported, sight.calendar)}` : ''
  return `Against ${foes} ${element === 'sea' ? 'off' : 'in'} ${sight.where(id)}${source}, your chance to win is ${describeChance(chance)}.`
}

/** What the player should know of a route before he orders it, if anything. */
export function cautionOn(sight: Sight, { battle, halt }: RoutePreview): string | undefined {
  return (
    [battle && describeForecast(sight, battle), halt && `They will halt ${halt}.`].filter(Boolean).join(' ') ||
    undefined
  )
}
