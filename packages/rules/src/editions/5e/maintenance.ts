import type { IncomeRules } from '../../features/maintenance/gold.ts'
import {
  homebrewRegencyOf,
  rpIn,
  ruledLevelsOf,
  yieldingIn,
  type RegencyRules,
} from '../../features/maintenance/regency.ts'
import { rolledHoldingRevenues, routeRevenues, taxRevenues } from '../../features/maintenance/revenues.ts'
import { castlesOf, dueForEach, holdingsOf, type UpkeepRules } from '../../features/maintenance/upkeep.ts'
import { bloodlineModifier } from '../../world/regent.ts'
import { figuresOfUnit } from '../../world/unit.ts'

export const regency: RegencyRules = {
  collected(sight) {
    const { me, ruleset } = sight
    const lands = sight.lands().map((land) => ({
      label: land.name,
      rp: yieldingIn(land, me.id).reduce(
        (sum, held) => sum + (homebrewRegencyOf(ruleset, held) ?? held.level),
        ruledLevelsOf(land, me.id),
      ),
    }))
    return [...lands, { label: 'Bloodline', rp: Math.max(-rpIn(lands), bloodlineModifier(me)) }]
  },
  tithe: ({ me }) => Math.max(0, bloodlineModifier(me)),
}

export const income: IncomeRules = {
  revenues: (sight) => [...taxRevenues(sight), ...rolledHoldingRevenues(sight), ...routeRevenues(sight)],
  claim: ({ ruleset }, law, { from, land }) =>
    from === 'province' && law.regent !== land.ruler ? Math.floor(law.level / ruleset.lawLevelsPerClaim) : 0,
}

export const upkeep: UpkeepRules = {
  dues(sight) {
    const { upkeep: costs } = sight.ruleset
    const count = sight.realm().length + holdingsOf(sight).length
    return [
      { label: `${count} provinces and holdings`, gb: Math.floor(count / costs.assetsPerBar) },
      dueForEach(sight.domain.lieutenants.length, 'lieutenant', costs.lieutenant),
      dueForEach(castlesOf(sight).length, 'castle', costs.castle),
      dueForEach(sight.conquests().length, 'occupied province', costs.occupation),
    ]
  },
  castle: ({ ruleset }) => ruleset.upkeep.castle,
  pay: ({ ruleset }, unit) => figuresOfUnit(ruleset, unit).pay,
}
