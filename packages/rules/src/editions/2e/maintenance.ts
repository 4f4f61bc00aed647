import type { IncomeRules, Revenue } from '../../features/maintenance/gold.ts'
import {
  capped,
  homebrewRegencyOf,
  ruledLevelsOf,
  yieldingIn,
  type RegencyRules,
} from '../../features/maintenance/regency.ts'
import { rolledHoldingRevenues, routeRevenues, taxRevenues } from '../../features/maintenance/revenues.ts'
import { castlesOf, dueForEach, holdingsOf, type UpkeepRules } from '../../features/maintenance/upkeep.ts'
import { parseFormula } from '../../kernel/dice/formula.ts'
import { titleOf } from '../../world/homebrew/homebrew.ts'
import { isBuiltInHolding, isUnder, type BuiltInHolding } from '../../world/province.ts'
import { Sight } from '../../world/sight.ts'
import { FIFTH } from '../5e/index.ts'
import { inBand } from '../reference.ts'
import { classesOf } from './classes.ts'
import { formulasOf } from './figures.ts'

/** Each is rounded up by itself, at the best rate of the regent's classes. */
function regencyFrom({ me, ruleset }: Sight, source: BuiltInHolding | 'route', levels: number): number {
  const { regencyPercent } = formulasOf(ruleset)
  return Math.ceil((levels * Math.max(0, ...classesOf(me).map((name) => regencyPercent[name][source]))) / 100)
}

export const regency: RegencyRules = {
  collected(sight) {
    const { me, ruleset } = sight
    const lands = sight.lands().flatMap((land) => [
      { label: `The province of ${land.name}`, rp: ruledLevelsOf(land, me.id) },
      ...yieldingIn(land, me.id).map((held) => {
        const { type, level } = held
        const rp = isBuiltInHolding(type) ? regencyFrom(sight, type, level) : (homebrewRegencyOf(ruleset, held) ?? 0)
        const share = isBuiltInHolding(type) && rp !== level ? `, of level ${level}, at your class’s rate` : ''
        return { label: `${titleOf(ruleset, 'holdings', type)} in ${land.name}${share}`, rp }
      }),
    ])
    const routes = routeRevenues(sight, true).map(({ label, gb }) => ({ label, rp: regencyFrom(sight, 'route', gb) }))
    return capped([...lands, ...routes], me.bloodline, `Lost above the bloodline score of ${me.bloodline}`)
  },
  tithe: () => 0,
}

/** The dice of a blessed province show their best, and those of a blighted one their worst. */
function underSpells(revenue: Revenue): Revenue {
  const { label, land, gb } = revenue
  const isBlessed = isUnder(land, 'bless-land')
  if (typeof gb === 'number' || isBlessed === isUnder(land, 'blight')) return revenue
  const { count, sides, bonus } = parseFormula(gb)
  return {
    ...revenue,
    label: `${label}, ${isBlessed ? 'blessed' : 'blighted'}`,
    gb: Math.max(0, count * (isBlessed ? sides : 1) + bonus),
  }
}

export const income: IncomeRules = {
  revenues: (sight) =>
    [...taxRevenues(sight), ...rolledHoldingRevenues(sight), ...routeRevenues(sight, true)].map(underSpells),
  claim({ ruleset }, law, { from, level, land }, collected) {
    const isOccupiersTax = from === 'province' && law.regent === land.ruler
    if (isOccupiersTax || !['province', 'guild', 'temple'].includes(from)) return 0
    const { collectedFrom, lawBelow, lawEqual, lawAbove } = formulasOf(ruleset).claims
    const dice = law.level === level ? lawEqual : law.level < level ? lawBelow : lawAbove
    return inBand(collectedFrom, dice, collected) ?? 0
  },
}

export const upkeep: UpkeepRules = {
  ...FIFTH.upkeep,
  dues(sight) {
    const { domain, ruleset } = sight
    const { countFrom, gb, lastCount, countPerBar, fortifiedGb } = formulasOf(ruleset).domainUpkeep
    const holdings = holdingsOf(sight)
    const count = sight.realm().length + holdings.filter(({ type, level }) => type !== 'source' && level > 0).length
    return [
      {
        label: `${count} provinces and holdings`,
        gb: count > lastCount ? Math.floor(count / Math.max(1, countPerBar)) : (inBand(countFrom, gb, count) ?? 0),
      },
      dueForEach(domain.lieutenants.length, 'lieutenant', ruleset.upkeep.lieutenant),
      dueForEach(castlesOf(sight).length, 'castle', ruleset.upkeep.castle),
      dueForEach(holdings.filter(({ fortified }) => fortified > 0).length, 'fortified holding', fortifiedGb),
      dueForEach(sight.conquests().length, 'occupied province', ruleset.upkeep.occupation),
    ]
  },
}
