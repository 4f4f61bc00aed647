import { kindOf } from '@leyline/rules/orders'
import { distancesFrom, type Province } from '@leyline/rules/world'
import type { Outlook } from '../../outlook.ts'
import { invaderOf, mightIn } from '../forces.ts'

/** How many provinces away an army looks for something to do. */
const RANGE = 4

export interface WarAim {
  readonly land: Province
  readonly worth: number
  /** It is the regent's own land, or an ally's. */
  readonly isRelief: boolean
}

function isFriendly({ sight, allies }: Outlook, { ruler }: Province): boolean {
  return ruler === sight.me.id || allies.some((ally) => ally === ruler)
}

/** What it is worth to march on a province: to free one's own or an ally's, or to take an enemy's or nobody's. */
function prizeOf(outlook: Outlook, land: Province): number {
  const { sight, temper } = outlook
  const { me, domain, options } = sight
  const invader = invaderOf(land)
  if (options.war === 'full' && isFriendly(outlook, land)) {
    const isInvaded = me.wars.some((enemy) => enemy === invader) || mightIn(sight, me.wars, land) > 0
    return isInvaded ? (land.ruler === me.id ? 20 : 16) + land.level : 0
  }
  if (land.ruler === me.id) return invader === null ? 0 : 20 + land.level
  const isOpen = land.ruler === null ? invader === null : me.wars.includes(land.ruler)
  if (isOpen && domain.instructions?.wants.includes(land.id)) return 19 + land.level
  if (land.ruler === null) return invader === null && temper.growth > 0 ? 4 + land.level : 0
  return me.wars.includes(land.ruler) ? temper.malice * (10 + land.level - 2 * land.castle) : 0
}

/** The provinces that are worth a march from a camp, the worthiest first. */
export function aimsFrom(outlook: Outlook, camp: Province): WarAim[] {
  const { sight } = outlook
  return [...distancesFrom(sight.province, [camp.id], RANGE)]
    .map(([id, distance]) => {
      const land = sight.province(id)
      return { land, worth: prizeOf(outlook, land) - 2 * distance, isRelief: isFriendly(outlook, land) }
    })
    .filter(({ land, worth }) => worth > 0 && land.id !== camp.id)
    .sort((a, b) => b.worth - a.worth)
}

/** Whether an army of so many units occupies a province, is about to, or is wearing down its castle. */
export function isHoldingGround(outlook: Outlook, land: Province, headcount: number): boolean {
  const { me, ruleset } = outlook.sight
  const isToOccupy =
    !isFriendly(outlook, land) &&
    land.castle === 0 &&
    prizeOf(outlook, land) > 0 &&
    kindOf(ruleset, { do: 'occupy' }) !== undefined
  return isToOccupy || land.occupier === me.id || (land.besieger === me.id && headcount >= land.castle)
}
