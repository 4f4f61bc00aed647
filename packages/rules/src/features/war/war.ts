import type { RegentId } from '../../kernel/ids.ts'
import { groupedBy } from '../../kernel/maps.ts'
import type { Province } from '../../world/province.ts'
import { isFullWar } from '../../world/ruleset/options.ts'
import type { WorldState } from '../../world/state.ts'
import { FULL_HEALTH } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'
import { lookAround } from '../intrigue/lookout.ts'
import { updateOccupations } from '../land/occupation.ts'
import { changeUnits, keyOf } from './armies.ts'
import { contestFields } from './battlefields.ts'
import { advance, columnsOfRound } from './columns.ts'
import { recordProgress } from './movement.ts'
import { WarMoves } from './war-moves.ts'

/** Only the wizard was told that the unit obeyed him, so only he is told that it has stopped. */
function endSubversion(world: World): void {
  for (const { id: regent, units } of world.state.regents.values()) {
    for (const { id, obeys } of units) {
      if (obeys !== null) world.record([obeys], { type: 'units-changed', regent, units: [id], change: { obeys: null } })
    }
  }
}

/** Units heal that have spent the whole round in an unbesieged province of their regent's, with no march and no battle. */
function heal(world: World, opening: WorldState, busy: ReadonlySet<string>): void {
  const { healing } = world.state.ruleset.war
  for (const { id: regent, units } of world.state.regents.values()) {
    const wounded =
      healing > 0 ? units.filter(({ id, health }) => health < FULL_HEALTH && !busy.has(keyOf(regent, id))) : []
    if (wounded.length === 0) continue
    const camps = new Map(opening.regents.get(regent)?.units.map((unit) => [unit.id, unit.in]))
    const isSafe = (land: Province | undefined): boolean =>
      land?.ruler === regent && (land.besieger ?? land.occupier) === null
    const rested = wounded.filter(
      (unit) =>
        camps.get(unit.id) === unit.in && isSafe(opening.provinces.get(unit.in)) && isSafe(world.province(unit.in)),
    )
    for (const [health, alike] of groupedBy(rested, (unit) => Math.min(FULL_HEALTH, unit.health + healing)))
      changeUnits(world, regent, alike, { health })
  }
}

/** The end of a round: armies move, battles are fought, and the ground changes hands. `opening` is the world as the round began. */
export function wageWar(world: World, initiativeOrder: readonly RegentId[], opening: WorldState): void {
  const moves = isFullWar(world.state.options) ? new WarMoves(world, initiativeOrder) : undefined
  lookAround(world)
  if (moves) moves.play()
  else {
    const arrivals = recordProgress(world, advance(world, columnsOfRound(world, initiativeOrder)))
    lookAround(world)
    contestFields(world, { element: 'land', initiativeOrder, arrivals })
  }
  endSubversion(world)
  updateOccupations(world)
  if (moves) heal(world, opening, moves.busy)
}
