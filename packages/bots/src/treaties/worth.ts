import { instructionsOf } from '@leyline/rules/hand'
import type { RegentId } from '@leyline/rules/kernel'
import { dutiesOf, partiesOf, type Duty, type Pledge, type Treaty } from '@leyline/rules/treaties'
import { holdingOf, powerOf, type Sight } from '@leyline/rules/world'
import { sum } from '../budget.ts'
import { invaderOf, mightOf } from '../counsel/forces.ts'
import type { Temper } from '../temper.ts'
import { askedBy } from './pledged.ts'
import { threatsTo } from './threats.ts'

// What each term of a treaty is worth to a bot, in GB. Nothing is bought dearer than it is sold, so no round of deals drains it.

const PER_LEVEL = { province: 12, castle: 8, holding: 6 }
const RP = { bought: 0.25, sold: 1 }
const WANTED = 2
/** What a bot asks for opening its borders, and for an alliance that it has no need of. */
const [PASSAGE, ALLIANCE] = [4, 16]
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
function gainFrom(sight: Sight, { giver, pledge }: Duty, turns: number | null): number {
  const { gb, rp, items, fealty, tribute } = pledge
  const power = powerSeen(sight, giver)
  const trusted = instructionsOf(sight.domain).friends.includes(giver) ? Math.min(turns ?? Infinity, TURNS.trusted) : 0
  const eachTurn = Math.min(tribute.gb + RP.bought * tribute.rp, power / 2)
  return gb + RP.bought * rp + items.length + estateOf(sight, giver, pledge) + (fealty ? power : 0) + trusted * eachTurn
}

function costOfPledge(sight: Sight, pledge: Pledge, turns: number | null): number {
  const { id } = sight.me
  const { gb, rp, fealty, tribute } = pledge
  const owed = (turns ?? TURNS.paid) * (tribute.gb + RP.sold * tribute.rp)
  return gb + RP.sold * rp + estateOf(sight, id, pledge) + (fealty ? 3 * powerSeen(sight, id) + 10 : 0) + owed
}

/** The weaker side pays for peace, and a warlike bot that is the stronger must be paid for it. */
function worthOfPeace(sight: Sight, { malice }: Temper, enemy: RegentId): number {
  const { me, domain } = sight
  const [own, theirs] = [mightOf(sight, me.id), mightOf(sight, enemy)]
  if (theirs > own) return Math.min(2 * (theirs - own), powerSeen(sight, me.id))
  if (malice === 0 || instructionsOf(domain).friends.includes(enemy)) return 1
  const conquests = sight.conquests().filter(({ ruler }) => ruler === enemy)
  return theirs - own - sum(conquests.map(({ level }) => (PER_LEVEL.province * (level + 1)) / 2))
}

export function isAmongFriends({ me, domain }: Sight, treaty: Treaty): boolean {
  return partiesOf(treaty).every((id) => id === me.id || instructionsOf(domain).friends.includes(id))
}

/** Open borders are free to friends, and so is an alliance while there is an aggressor to fear. Neither is ever paid for. */
function costOfTrust(sight: Sight, treaty: Treaty): number {
  if (isAmongFriends(sight, treaty)) return 0
  if (treaty.alliance) return threatsTo(sight).length > 0 ? 0 : ALLIANCE
  return PASSAGE * askedBy(sight, treaty).filter(({ passage }) => passage).length
}

/** What a treaty brings a bot, and what it takes. What passes between other parties is nothing to it. */
export function weigh(sight: Sight, temper: Temper, treaty: Treaty): { gain: number; cost: number } {
  const { me } = sight
  const { peace, turns } = treaty
  const enemies = peace ? partiesOf(treaty).filter((id) => me.wars.includes(id)) : []
  const owed = dutiesOf(treaty).filter(({ taker }) => taker === me.id)
  return {
    gain: sum([
      ...owed.map((duty) => gainFrom(sight, duty, turns)),
      ...enemies.map((id) => worthOfPeace(sight, temper, id)),
    ]),
    cost: sum(askedBy(sight, treaty).map((pledge) => costOfPledge(sight, pledge, turns))) + costOfTrust(sight, treaty),
  }
}
