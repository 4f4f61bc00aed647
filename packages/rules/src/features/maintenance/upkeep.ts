import { exactGold, timesToCover } from '../../kernel/gold.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { counted } from '../../kernel/words.ts'
import { COURTS } from '../../world/attributes/domain.ts'
import { costOfCourt } from '../../world/court.ts'
import type { Province } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import { figuresOfUnit } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'
import { upkeepOfAssets } from '../homebrew/yields.ts'
import { raiseTrouble } from '../random-events/troubles.ts'

export interface Due {
  readonly label: string
  readonly gb: number
}

const UNPAID = 'for want of upkeep'

function castlesOf(sight: Sight): Province[] {
  return sight.realm().filter(({ castle }) => castle > 0)
}

/** What a domain costs in gold each turn, ley lines apart. */
export function upkeepOf(sight: Sight): Due[] {
  const { me, domain, ruleset } = sight
  const assets =
    sight.realm().length +
    sight
      .lands()
      .flatMap(({ holdings }) => holdings)
      .filter(({ regent }) => regent === me.id).length
  const each = (count: number, noun: string, gb: number): Due => ({ label: counted(count, noun), gb: count * gb })
  return [
    { label: `${assets} provinces and holdings`, gb: Math.floor(assets / ruleset.upkeep.assetsPerBar) },
    each(domain.lieutenants.length, 'lieutenant', ruleset.upkeep.lieutenant),
    each(castlesOf(sight).length, 'castle', ruleset.upkeep.castle),
    each(sight.conquests().length, 'occupied province', ruleset.upkeep.occupation),
    {
      label: `Pay for ${counted(me.units.length, 'unit')}`,
      gb: me.units.reduce((sum, unit) => sum + figuresOfUnit(ruleset, unit).pay, 0),
    },
    ...upkeepOfAssets(sight),
    { label: `Court (${domain.court})`, gb: costOfCourt(ruleset, domain.court) },
  ].filter(({ gb }) => gb > 0)
}

function shortfallOf(sight: Sight): number {
  return exactGold(upkeepOf(sight).reduce((sum, { gb }) => sum + gb, 0) - Math.max(0, sight.domain.gb))
}

function shrinkCourt(world: World, sight: Sight): void {
  const { court: cost } = sight.ruleset
  const kept = sight.domain.court
  const affordable = exactGold(costOfCourt(sight.ruleset, kept) - shortfallOf(sight))
  const court =
    typeof kept === 'number'
      ? Math.max(0, Math.min(kept, Math.floor(affordable)))
      : (COURTS.slice(0, COURTS.indexOf(kept) + 1).findLast((smaller) => cost[smaller] <= affordable) ?? 'none')
  if (court !== kept) world.confide({ type: 'court-changed', regent: sight.me.id, court, reason: UNPAID })
}

/** The newest go first, and mercenaries turn brigand. */
function disbandUnits(world: World, sight: Sight): void {
  let shortfall = shortfallOf(sight)
  for (const unit of sight.me.units.toReversed()) {
    const { pay, traits } = figuresOfUnit(sight.ruleset, unit)
    if (shortfall <= 0 || pay === 0) continue
    shortfall = exactGold(shortfall - pay)
    world.announce({ type: 'units-lost', regent: sight.me.id, units: [unit.id], reason: 'for want of pay' })
    if (traits.includes('mercenary')) raiseTrouble(world, sight.me.id, 'brigands', unit.in)
  }
}

/** Each castle that goes unpaid loses a level, the least first. */
function neglectCastles(world: World, sight: Sight): void {
  const { castle: cost } = sight.ruleset.upkeep
  const unpaid = cost === 0 ? 0 : Math.max(0, timesToCover(shortfallOf(sight), cost))
  for (const { id, castle } of castlesOf(sight)
    .sort((a, b) => a.castle - b.castle)
    .slice(0, unpaid)) {
    world.announce({ type: 'province-changed', in: id, change: { castle: castle - 1 }, reason: UNPAID })
  }
}

export function payUpkeep(world: World, regent: RegentId): void {
  shrinkCourt(world, world.sight(regent))
  disbandUnits(world, world.sight(regent))
  const sight = world.sight(regent)
  const dues = upkeepOf(sight).map(({ label, gb }) => ({ label, gb: -gb }))
  book(world, regent, 'Upkeep', [...dues, { label: 'Left unpaid', gb: Math.max(0, shortfallOf(sight)) }])
  neglectCastles(world, sight)
}
