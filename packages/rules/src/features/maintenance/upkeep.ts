import { exactGold, sumOfGold } from '../../kernel/gold.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { counted } from '../../kernel/words.ts'
import { COURTS } from '../../world/attributes/domain.ts'
import { costOfCourt } from '../../world/court.ts'
import type { Holding, Province } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import { figuresOfUnit, isShip, type Unit } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'
import { upkeepOfAssets } from '../homebrew/yields.ts'
import { raiseTrouble } from '../random-events/troubles.ts'
import { lessPayroll, payrollOf, wagesOf, type Payroll } from './wages.ts'

export interface Due {
  readonly label: string
  readonly gb: number
}

export interface UpkeepRules {
  /** What a domain owes in gold each turn, apart from its troops, assets and court. Castles are among it. */
  dues(sight: Sight): Due[]
  castle(sight: Sight, land: Province): number
  pay(sight: Sight, unit: Unit): number
}

const UNPAID = 'for want of upkeep'

export function castlesOf(sight: Sight): Province[] {
  return sight.realm().filter(({ castle }) => castle > 0)
}

/** "3 castles", at so much each. */
export function dueForEach(count: number, noun: string, gb: number): Due {
  return { label: counted(count, noun), gb: count * gb }
}

/** Every holding of a regent's. */
export function holdingsOf(sight: Sight): Holding[] {
  return sight.lands().flatMap(({ holdings }) => holdings.filter(({ regent }) => regent === sight.me.id))
}

/** What a domain costs in gold each turn, ley lines apart. */
export function duesOf(rules: UpkeepRules, sight: Sight): Due[] {
  const { me, domain, ruleset } = sight
  const { pay, abroad, fleet } = wagesOf(
    sight,
    payrollOf(sight, me.units, (unit) => rules.pay(sight, unit)),
  )
  const ships = me.units.filter((unit) => isShip(ruleset, unit)).length
  return [
    ...rules.dues(sight),
    { label: `Pay for ${counted(me.units.length - ships, 'unit')}`, gb: pay },
    { label: 'Supplies for units outside the realm', gb: abroad },
    { label: `Upkeep of ${counted(ships, 'ship')}`, gb: fleet },
    ...upkeepOfAssets(sight),
    { label: `Court (${domain.court})`, gb: costOfCourt(ruleset, domain.court) },
  ].filter(({ gb }) => gb > 0)
}

function shortfallOf(rules: UpkeepRules, sight: Sight): number {
  return exactGold(sumOfGold(duesOf(rules, sight).map(({ gb }) => gb)) - Math.max(0, sight.domain.gb))
}

function shrinkCourt(world: World, rules: UpkeepRules, sight: Sight): void {
  const { court: cost } = sight.ruleset
  const kept = sight.domain.court
  const affordable = exactGold(costOfCourt(sight.ruleset, kept) - shortfallOf(rules, sight))
  const court =
    typeof kept === 'number'
      ? Math.max(0, Math.min(kept, Math.floor(affordable)))
      : (COURTS.slice(0, COURTS.indexOf(kept) + 1).findLast((smaller) => cost[smaller] <= affordable) ?? 'none')
  if (court !== kept) world.confide({ type: 'court-changed', regent: sight.me.id, court, reason: UNPAID })
}

/** The newest go first, and mercenaries turn brigand. */
function disbandUnits(world: World, rules: UpkeepRules, sight: Sight): void {
  const shareOf = (units: readonly Unit[]): Payroll => payrollOf(sight, units, (unit) => rules.pay(sight, unit))
  const costOf = (payroll: Payroll): number => {
    const { pay, abroad, fleet } = wagesOf(sight, payroll)
    return sumOfGold([pay, abroad, fleet])
  }
  let payroll = shareOf(sight.me.units)
  const affordable = exactGold(costOf(payroll) - shortfallOf(rules, sight))
  for (const unit of sight.me.units.toReversed()) {
    if (costOf(payroll) <= affordable) break
    const share = shareOf([unit])
    if (costOf(share) === 0) continue
    payroll = lessPayroll(payroll, share)
    world.tellOfUnits({ type: 'units-lost', regent: sight.me.id, units: [unit.id], reason: 'for want of pay' })
    if (figuresOfUnit(sight.ruleset, unit).traits.includes('mercenary'))
      raiseTrouble(world, sight.me.id, 'brigands', unit.in)
  }
}

/** Each castle that goes unpaid loses a level, the least first. */
function neglectCastles(world: World, rules: UpkeepRules, sight: Sight): void {
  let shortfall = shortfallOf(rules, sight)
  for (const land of castlesOf(sight).sort((a, b) => a.castle - b.castle)) {
    const cost = rules.castle(sight, land)
    if (shortfall <= 0 || cost === 0) continue
    shortfall = exactGold(shortfall - cost)
    world.announce({ type: 'province-changed', in: land.id, change: { castle: land.castle - 1 }, reason: UNPAID })
  }
}

export function payUpkeep(world: World, rules: UpkeepRules, regent: RegentId): void {
  shrinkCourt(world, rules, world.sight(regent))
  disbandUnits(world, rules, world.sight(regent))
  const sight = world.sight(regent)
  const dues = duesOf(rules, sight).map(({ label, gb }) => ({ label, gb: -gb }))
  book(world, regent, 'Upkeep', [...dues, { label: 'Left unpaid', gb: Math.max(0, shortfallOf(rules, sight)) }])
  neglectCastles(world, rules, sight)
}
