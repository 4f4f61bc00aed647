import type { IncomeRules, Revenue } from '../../features/maintenance/gold.ts'
import {
  capped,
  homebrewRegencyOf,
  ruledLevelsOf,
  yieldingIn,
  type RegencyItem,
  type RegencyRules,
} from '../../features/maintenance/regency.ts'
import { holdingRevenues, payingLands, routesOf } from '../../features/maintenance/revenues.ts'
import { castlesOf, dueForEach, holdingsOf, type Due, type UpkeepRules } from '../../features/maintenance/upkeep.ts'
import { exactGold } from '../../kernel/gold.ts'
import { compareIds, type RegentId } from '../../kernel/ids.ts'
import { counted } from '../../kernel/words.ts'
import { nounOf } from '../../world/homebrew/homebrew.ts'
import {
  HOLDING_TYPES,
  holdingOf,
  isBuiltInHolding,
  levelsOf,
  typesAmong,
  type Holding,
  type Province,
} from '../../world/province.ts'
import { Sight } from '../../world/sight.ts'
import { figuresOfUnit } from '../../world/unit.ts'
import { inBand } from '../reference.ts'
import { priceOfBuilding } from './building.ts'
import { formulasOf } from './figures.ts'
import { ratingOf, type RatedKind } from './skills.ts'

function regencyFrom(sight: Sight, kind: RatedKind, levels: number): RegencyItem {
  const { ratingFrom, percent } = formulasOf(sight.ruleset).regency
  const rating = ratingOf(sight, kind)
  const share = inBand(ratingFrom, percent, rating) ?? 0
  return {
    label: `${share}% of ${counted(levels, `${kind} level`)}, for a rating of ${rating}`,
    rp: Math.floor((levels * Math.max(0, share)) / 100),
  }
}

export const regency: RegencyRules = {
  collected(sight) {
    const { me, domain, ruleset } = sight
    const lands = sight.lands()
    const holdings = lands.flatMap((land) => yieldingIn(land, me.id))
    const yields = [
      regencyFrom(
        sight,
        'province',
        lands.reduce((sum, land) => sum + ruledLevelsOf(land, me.id), 0),
      ),
      ...typesAmong(holdings).map((type) => {
        const held = holdings.filter((holding) => holding.type === type)
        if (isBuiltInHolding(type)) return regencyFrom(sight, type, levelsOf(held))
        const rp = held.reduce((sum, holding) => sum + (homebrewRegencyOf(ruleset, holding) ?? 0), 0)
        return { label: counted(levelsOf(held), `${nounOf(ruleset, 'holdings', type)} level`), rp }
      }),
    ]
    const reserve = me.bloodline * formulasOf(ruleset).regency.reserveInBloodlines
    const collected = capped(yields, me.bloodline, `Lost above the bloodline score of ${me.bloodline}`)
    return capped(collected, reserve - domain.rp, `Lost above the greatest reserve, of ${reserve}`)
  },
  tithe: () => 0,
}

/** The guild that a regent's route trades with in a province: their own, or else the largest. */
export function guildAt(land: Province, trader: RegentId): Holding | undefined {
  const guilds = land.holdings.filter(({ type }) => type === 'guild')
  return (
    holdingOf(land, trader, 'guild') ?? guilds.sort((a, b) => b.level - a.level || compareIds(a.regent, b.regent))[0]
  )
}

function tradeRevenues(sight: Sight): Revenue[] {
  const { me, ruleset } = sight
  return routesOf(sight).flatMap(([start, end]) =>
    [...new Set([start, end])].flatMap((land) => {
      const guild = guildAt(land, me.id)
      if (!guild || sight.regent(guild.regent).dead) return []
      return {
        label: `Trade from ${start.name} to ${end.name}, at the guild in ${land.name}`,
        land,
        from: 'route',
        level: guild.level,
        gb: guild.level * formulasOf(ruleset).income.routeGb,
        ...(guild.regent !== me.id && { to: guild.regent }),
      }
    }),
  )
}

export const income: IncomeRules = {
  revenues(sight) {
    const rates = formulasOf(sight.ruleset).income
    const provinces = payingLands(sight).map((land) => ({
      label: `The province of ${land.name}`,
      land,
      from: 'province',
      level: land.level,
      gb: land.level * rates.provinceGb,
    }))
    const holdings = holdingRevenues(
      sight,
      HOLDING_TYPES,
      (level, _, type) => Math.max(0, level - (type === 'source' ? rates.sourceLevelsWithout : 0)) * rates[`${type}Gb`],
    )
    return [...provinces, ...holdings, ...tradeRevenues(sight)]
  },
}

function buildingDues(sight: Sight): Due[] {
  const turns = Math.max(1, formulasOf(sight.ruleset).upkeep.buildingTurnsToItsCost)
  return (['road', 'palace', 'seaport', 'shipyard'] as const).map((building) => {
    const sites = sight.realm().filter((land) => land[building])
    const cost = sites.reduce(
      (sum, land) => sum + Number(land[building]) * priceOfBuilding(sight.ruleset, land, building),
      0,
    )
    return { label: counted(sites.length, building), gb: exactGold(cost / turns) }
  })
}

export const upkeep: UpkeepRules = {
  dues(sight) {
    const { domain, ruleset } = sight
    const castles = castlesOf(sight).reduce((sum, { castle }) => sum + castle, 0)
    const walls = holdingsOf(sight).reduce((sum, { fortified }) => sum + fortified, 0)
    return [
      dueForEach(domain.lieutenants.length, 'lieutenant', ruleset.upkeep.lieutenant),
      dueForEach(castles, 'castle level', ruleset.upkeep.castle),
      dueForEach(walls, 'fortified holding level', formulasOf(ruleset).upkeep.fortifiedLevelGb),
      dueForEach(sight.conquests().length, 'occupied province', ruleset.upkeep.occupation),
      ...buildingDues(sight),
    ]
  },
  castle: ({ ruleset }, { castle }) => castle * ruleset.upkeep.castle,
  pay({ me, ruleset, province }, unit) {
    const isInGarrison = province(unit.in).ruler === me.id
    const percent = isInGarrison ? formulasOf(ruleset).upkeep.garrisonPercent : 100
    return exactGold((figuresOfUnit(ruleset, unit).pay * Math.max(0, percent)) / 100)
  },
}
