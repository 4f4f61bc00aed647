import { unitsNamed } from '../../world/armies.ts'
import type { World } from '../../world/world.ts'
import { glimpse, seePassages } from '../intrigue/lookout.ts'
import { arrivalOf, type Arrival, type Progress } from './columns.ts'

/** Records how far each column got, and what it and others saw on the way. Simple war gives no `move`. */
export function recordProgress(
  world: World,
  all: readonly Progress[],
  move?: number,
  isIntercepting = false,
): Arrival[] {
  const moved = all.filter(({ entered }) => entered.length > 0)
  const isHidden = world.state.options.armies === 'hidden'
  const passages = moved.flatMap(({ column: { owner, units }, entered }) =>
    isHidden
      ? entered.slice(0, -1).map((through) => ({ of: owner, through, units: unitsNamed(world.regent(owner), units) }))
      : [],
  )
  seePassages(world, passages)
  for (const { column, entered, at } of moved) {
    const { owner: regent, units, start: from, element } = column
    const how = isIntercepting ? 'intercepted' : element === 'sea' ? 'sailed' : 'marched'
    const way = move === undefined ? {} : { via: entered.slice(0, -1), move }
    world.tellOfUnits({ type: 'units-moved', regent, units, from, to: at, how, ...way })
  }
  for (const { of, through } of passages) glimpse(world, of, through)
  return moved.map(arrivalOf)
}
