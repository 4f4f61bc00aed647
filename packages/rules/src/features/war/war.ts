import { compareIds, type ProvinceId, type RegentId } from '../../kernel/ids.ts'
import { armiesByProvince, unitsIn } from '../../world/armies.ts'
import { isUnder } from '../../world/province.ts'
import type { Unit } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'
import { updateOccupations } from '../land/occupation.ts'
import { idsOf, loseUnits, mayEnter } from './armies.ts'
import { fightBattle } from './battle.ts'
import { marchArmies, type Arrival } from './marches.ts'

function armyIn(world: World, regent: RegentId, province: ProvinceId): Unit[] {
  return unitsIn(world.regent(regent), province).filter(({ obeys }) => obeys === null)
}

/** A beaten army goes back the way it came, or else to its own land, or to any that is open. Cornered, it is lost. */
function retreat(world: World, regent: RegentId, from: ProvinceId, arrivals: readonly Arrival[]): void {
  const army = armyIn(world, regent, from)
  if (army.length === 0) return
  const loser = world.regent(regent)
  const neighbours = world.province(from).borders.toSorted(compareIds).map(world.province)
  const refuge = [
    ...arrivals.filter((came) => came.regent === regent && came.in === from).map((came) => world.province(came.from)),
    ...neighbours.filter(({ ruler }) => ruler === regent),
    ...neighbours.filter((province) => mayEnter(loser, province, (id) => world.regent(id))),
  ].find((to) => !isUnder(to, 'warding') && loser.wars.every((enemy) => armyIn(world, enemy, to.id).length === 0))

  if (!refuge || isUnder(world.province(from), 'warding'))
    loseUnits(world, regent, army, `with no way out of ${world.where(from)}`)
  else world.announce({ type: 'units-moved', regent, units: idsOf(army), from, to: refuge.id, how: 'retreated' })
}

/** Hostile armies fight two at a time, by initiative. The defender is whoever was there first, or else the ruler. */
function contestField(world: World, id: ProvinceId, present: RegentId[], arrivals: readonly Arrival[]): void {
  const footing = (regent: RegentId): number =>
    (arrivals.some((came) => came.regent === regent && came.in === id) ? 0 : 2) +
    (world.province(id).ruler === regent ? 1 : 0)
  for (const [rank, first] of present.entries()) {
    for (const second of present.slice(rank + 1).filter((other) => world.regent(first).wars.includes(other))) {
      if ([first, second].some((regent) => armyIn(world, regent, id).length === 0)) continue
      const [attacker, defender] = footing(first) > footing(second) ? [second, first] : [first, second]
      retreat(world, fightBattle(world, id, attacker, defender), id, arrivals)
    }
  }
}

/** Only the wizard was told that the unit obeyed him, so only he is told that it has stopped. */
function endSubversion(world: World): void {
  for (const { id: regent, units } of world.state.regents.values()) {
    for (const { id, obeys } of units) {
      if (obeys !== null) world.record([obeys], { type: 'units-changed', regent, units: [id], change: { obeys: null } })
    }
  }
}

/** The end of a round: armies move, battles are fought, and the ground changes hands. */
export function wageWar(world: World, initiativeOrder: readonly RegentId[]): void {
  const arrivals = marchArmies(world, initiativeOrder)
  const fields = [...armiesByProvince(world.state)].filter(([, armies]) => armies.size > 1)
  for (const [id, armies] of fields.sort(([a], [b]) => compareIds(a, b))) {
    const present = initiativeOrder.filter((regent) => armies.has(regent))
    contestField(world, id, present, arrivals)
  }
  endSubversion(world)
  updateOccupations(world)
}
