import { turnName, type Calendar } from '@leyline/rules/kernel'
import type { Ruleset } from '@leyline/rules/ruleset'
import { isVeteran } from '@leyline/rules/war'
import { groups, sum } from 'd3-array'
import type { Force } from '../war/forces.ts'
import type { Army } from './model.ts'

/** One banner for each regent's troops in a province, one ship for the fleet, and as much again for a report. */
export function armiesOf(forces: readonly Force[], ruleset: Ruleset, calendar: Calendar | null): Army[] {
  const camps = groups(forces, (force) => JSON.stringify([force.in, force.regent, force.isFleet, force.reported]))
  return camps.flatMap(([, all]) =>
    all.slice(0, 1).map(({ in: place, regent, isFleet, reported }) => ({
      in: place,
      regent,
      isFleet,
      count: sum(all, ({ units }) => units.length),
      isCommanded: all.some(({ commander }) => commander !== undefined),
      hasVeterans: all.some(({ units }) => units.some((unit) => isVeteran(ruleset, unit))),
      stances: [...new Set(all.flatMap(({ stance }) => stance?.stance ?? []))],
      reported: reported && turnName(reported.turn, calendar),
    })),
  )
}
