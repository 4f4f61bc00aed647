import { forecastBattle, strengthOf, unitsIn, type Unit } from '@leyline/rules/war'
import { distancesFrom, type Province } from '@leyline/rules/world'
import { best, type Outlook, type Wish } from '../../outlook.ts'
import { invaderOf, mightIn, mightOf, troopsAmong, unitsKnown } from '../forces.ts'
import { admiral } from './admiral.ts'
import { aimsFrom, isHoldingGround, type WarAim } from './aims.ts'
import { baseOf, campsOf, healthOf, isSafe, type Camp } from './camps.ts'
import { adopt, marchesOf, setOut, stand, type Expedition, type Posture } from './marches.ts'

/** The forecast chance at which a bot gives battle. */
const ODDS = { relief: 0.55, conquest: 0.7 }
/** The share of its health below which an army goes home, and at which it takes the field again. */
const HEALTH = { spent: 0.6, rested: 0.85 }
/** How many aims, and how many refuges, are tried for one army. It bounds the cost of a move. */
const MOST_TRIED = 4
const WARY: Posture = { stance: 'withdraw', ratio: 1.5 }

/** Allied bots that stand in the same camp reason alike, and so can be counted on for a battle next door. */
function companionsOf({ sight, allies }: Outlook, { from, to }: Expedition): Unit[] {
  const invader = invaderOf(to)
  if (invader === null || !from.borders.includes(to.id)) return []
  return allies
    .map((id) => sight.regent(id))
    .filter(({ bot, wars }) => bot !== null && wars.includes(invader))
    .flatMap((ally) => troopsAmong(sight, unitsIn(ally, from.id)))
}

/** The strength of an enemy's that a bot cannot place, and might find anywhere that it does not see. */
function unseenIn({ sight }: Outlook, { id, ruler }: Province): number {
  if (ruler === null || !sight.me.wars.includes(ruler) || sight.watched.has(id)) return 0
  return mightOf(sight, ruler) - strengthOf(sight.ruleset, troopsAmong(sight, unitsKnown(sight, ruler)))
}

function isWinnable(outlook: Outlook, march: Expedition, { isRelief }: WarAim): boolean {
  const { sight } = outlook
  const { to, units, battle } = march
  const troops = troopsAmong(sight, units)
  if (!isRelief && (troops.length < to.castle || strengthOf(sight.ruleset, troops) <= unseenIn(outlook, to)))
    return false
  const companions = isRelief && battle?.element === 'land' ? companionsOf(outlook, march) : []
  const forecast = companions.length > 0 ? forecastBattle(sight, to.id, [...troops, ...companions]) : battle
  return !forecast || forecast.chance >= (isRelief ? ODDS.relief : ODDS.conquest)
}

function attackOn(outlook: Outlook, camp: Camp, aims: readonly WarAim[]): Expedition | undefined {
  for (const aim of aims.slice(0, MOST_TRIED)) {
    const march = marchesOf(outlook.sight, camp, aim.land).find((each) => isWinnable(outlook, each, aim))
    if (march) return march
  }
  return undefined
}

/** The way to the first of these provinces that can be reached without a fight. None, if the army is there already. */
function wayTo({ sight }: Outlook, camp: Camp, places: readonly Province[]): Expedition | undefined {
  for (const place of places.slice(0, MOST_TRIED)) {
    if (place.id === camp.land.id) return undefined
    const march = marchesOf(sight, camp, place).find(({ battle }) => !battle)
    if (march) return march
  }
  return undefined
}

/** The regent's own safe provinces, the nearest first. */
function refugesFrom({ sight }: Outlook, { land }: Camp): Province[] {
  return [...distancesFrom(sight.province, [land.id], 6).keys()]
    .map(sight.province)
    .filter((place) => place.ruler === sight.me.id && isSafe(sight, place))
}

/** Where allies gather against an invader that none can beat alone. They judge by what all can see, and so agree. */
function rendezvousFor({ sight, allies }: Outlook, { land }: WarAim): Province[] {
  const beside = land.borders.map(sight.province).filter((next) => next.ruler === land.ruler && isSafe(sight, next))
  const place = allies.length > 0 ? best(beside, ({ castle, level }) => castle + level / 100) : undefined
  return place ? [place] : []
}

function isResting({ sight }: Outlook, { land, troops }: Camp): boolean {
  const canHeal = sight.ruleset.war.healing > 0
  return canHeal && healthOf(troops) < (land.ruler === sight.me.id ? HEALTH.rested : HEALTH.spent)
}

function marchFor(outlook: Outlook, camp: Camp, base: Province | undefined): Expedition | undefined {
  const { me } = outlook.sight
  if (camp.land.occupier === me.id) return undefined
  const aims = aimsFrom(outlook, camp.land)
  const reliefs = aims.filter(({ isRelief }) => isRelief)
  const relief = attackOn(outlook, camp, reliefs)
  if (relief) return relief
  if (isResting(outlook, camp)) return wayTo(outlook, camp, refugesFrom(outlook, camp))
  if (isHoldingGround(outlook, camp.land, camp.troops.length)) return undefined
  const conquests = aims.filter(({ isRelief }) => !isRelief)
  const gatherings = [...reliefs.slice(0, 1).flatMap((aim) => rendezvousFor(outlook, aim)), ...(base ? [base] : [])]
  return attackOn(outlook, camp, conquests) ?? wayTo(outlook, camp, [...gatherings, ...refugesFrom(outlook, camp)])
}

/** An army that is a match for the enemy guards the land around it. A weaker one keeps behind walls, or out of harm's way. */
function postureOf(outlook: Outlook, camp: Camp): Posture {
  const { sight } = outlook
  const { land, might } = camp
  const { me } = sight
  if (land.ruler !== me.id) return WARY
  const foe = Math.max(...me.wars.map((enemy) => mightOf(sight, enemy)))
  const guard = land.borders.filter((id) => sight.province(id).ruler === me.id)
  if (might >= foe && guard.length > 0 && !isResting(outlook, camp)) return { stance: 'intercept', guard }
  return land.castle > 0 && 2 * mightIn(sight, [me.id], land) >= foe ? { stance: 'hold' } : WARY
}

/** Leads each army by the forecasts: to relieve its own and its allies' land, to rest, to conquer, or else to gather. */
export function* general(outlook: Outlook): Iterable<Wish> {
  const { sight } = outlook
  const base = baseOf(outlook)
  for (const camp of campsOf(sight)) {
    const march = camp.troops.length > 0 ? marchFor(outlook, camp, base) : undefined
    const isLeft = (unit: Unit): boolean => !march?.units.includes(unit)
    if (march) yield* setOut(sight, march)
    if (march && sight.me.wars.length > 0)
      yield* adopt(sight, camp.land, march.units, march.battle ? { stance: 'attack' } : WARY)
    yield* stand(sight, camp.land, camp.troops.filter(isLeft), postureOf(outlook, camp))
    if (camp.ships.some(isLeft)) yield* admiral(outlook, camp)
  }
}
