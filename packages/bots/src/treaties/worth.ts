import { instructionsOf } from '@leyline/rules/hand'
import type { RegentId } from '@leyline/rules/kernel'
import type { Pledge, Treaty } from '@leyline/rules/treaties'
import { holdingOf, powerOf, type Sight } from '@leyline/rules/world'
import { sum } from '../budget.ts'
import { invaderOf, mightOf } from '../counsel/forces.ts'
import type { Temper } from '../temper.ts'

// What each term of a treaty is worth to a bot, in GB. Nothing is bought dearer than it is sold, so no round of deals drains it.

const PER_LEVEL = { province: 12, castle: 8, holding: 6 }
const RP = { bought: 0.25, sold: 1 }
const WANTED = 2
/** The turns of a tribute with no end that a bot expects to pay, and the most that it counts on from a friend. */
const TURNS = { paid: 20, trusted: 3 }

export function powerSeen(sight: Sight, regent: RegentId): number {
  return powerOf(sight.lands(regent), regent)
}

function estateOf(sight: Sight, owner: RegentId, { provinces, holdings }: Pledge): number {
  const { wants } = instructionsOf(sight.domain)
  const prized = (id: string, worth: number): number => (wants.includes(id) ? WANTED * worth : worth)
  return sum([
    ...provinces.map(sight.province).map((land) => {
      const worth = PER_LEVEL.province * (land.level + 1) + PER_LEVEL.castle * land.castle
      return prized(land.id, invaderOf(land) === null ? worth : worth / 2)
    }),
    ...holdings.map(({ in: id, type }) => {
      const holding = holdingOf(sight.province(id), owner, type)
      return holding ? prized(id, PER_LEVEL.holding * holding.level + 1) : 0
    }),
  ])
}

/** A tribute can be renounced on the morrow, so only a friend's counts. */
export function gainFrom(sight: Sight, { from, gives, turns }: Treaty): number {
  const { gb, rp, items, fealty, tribute } = gives
  const power = powerSeen(sight, from)
  const trusted = instructionsOf(sight.domain).friends.includes(from) ? Math.min(turns ?? Infinity, TURNS.trusted) : 0
  const eachTurn = Math.min(tribute.gb + RP.bought * tribute.rp, power / 2)
  return gb + RP.bought * rp + items.length + estateOf(sight, from, gives) + (fealty ? power : 0) + trusted * eachTurn
}

export function costOf(sight: Sight, { to, asks, turns }: Treaty): number {
  const { gb, rp, fealty, tribute } = asks
  const owed = (turns ?? TURNS.paid) * (tribute.gb + RP.sold * tribute.rp)
  return gb + RP.sold * rp + estateOf(sight, to, asks) + (fealty ? 3 * powerSeen(sight, to) + 10 : 0) + owed
}

/** The weaker side pays for peace, and a warlike bot that is the stronger must be paid for it. */
export function worthOfPeace(sight: Sight, { malice }: Temper, { from, peace }: Treaty): number {
  const { me, domain } = sight
  if (!peace || !me.wars.includes(from)) return 0
  const [own, theirs] = [mightOf(sight, me.id), mightOf(sight, from)]
  if (theirs > own) return Math.min(2 * (theirs - own), powerSeen(sight, me.id))
  if (malice === 0 || instructionsOf(domain).friends.includes(from)) return 1
  const conquests = sight.conquests().filter(({ ruler }) => ruler === from)
  return theirs - own - sum(conquests.map(({ level }) => (PER_LEVEL.province * (level + 1)) / 2))
}
