import type { ProvinceId, RegentId, UnitId } from '../../kernel/ids.ts'
import { unitsIn } from '../../world/armies.ts'
import { isUnder } from '../../world/province.ts'
import type { World } from '../../world/world.ts'
import { idsOf } from './armies.ts'

/** Units on their way along a path. */
interface Column {
  readonly owner: RegentId
  readonly units: readonly UnitId[]
  /** Nobody, while it is subverted. */
  readonly fightsFor: RegentId | null
  /** Its commander's place in the order of initiative, from 0. */
  readonly rank: number
  readonly start: ProvinceId
  at: ProvinceId
  cameFrom: ProvinceId
  ahead: readonly ProvinceId[]
}

/** An army that came to a province this round, and the way by which it came. */
export interface Arrival {
  readonly regent: RegentId
  readonly in: ProvinceId
  readonly from: ProvinceId
}

function keyOf(...parts: string[]): string {
  return JSON.stringify(parts)
}

function formColumns(world: World, initiativeOrder: readonly RegentId[]): Column[] {
  return initiativeOrder.flatMap((commander, rank) =>
    world.domain(commander).phase.marches.flatMap(({ owner, units, path: [start, ...ahead] }) => {
      if (start === undefined) return []
      const ready = unitsIn(world.regent(owner), start).filter(
        ({ id, obeys }) => units.includes(id) && (obeys ?? owner) === commander,
      )
      const fightsFor = owner === commander ? owner : null
      if (ready.length === 0) return []
      return [{ owner, units: idsOf(ready), fightsFor, rank, start, at: start, cameFrom: start, ahead }]
    }),
  )
}

function enemiesOf(world: World, { fightsFor }: Column): readonly RegentId[] {
  return fightsFor === null ? [] : world.regent(fightsFor).wars
}

/** Columns by place, and there each regent who has any, with his rank. */
type Presence = Map<string, Map<RegentId, number>>

function presenceOf(columns: readonly Column[], placeOf: (column: Column) => string): Presence {
  const presence: Presence = new Map()
  for (const column of columns) {
    const { fightsFor, rank } = column
    const place = placeOf(column)
    if (fightsFor !== null)
      presence.set(place, (presence.get(place) ?? new Map<RegentId, number>()).set(fightsFor, rank))
  }
  return presence
}

/** The regents who have troops in each province that neither march nor are subverted. */
function garrisonsOf(world: World, columns: readonly Column[]): Map<ProvinceId, Set<RegentId>> {
  const marching = new Set(columns.flatMap(({ owner, units }) => units.map((unit) => keyOf(owner, unit))))
  const garrisons = new Map<ProvinceId, Set<RegentId>>()
  for (const { id: regent, units } of world.state.regents.values()) {
    for (const unit of units.filter(({ id, obeys }) => obeys === null && !marching.has(keyOf(regent, id))))
      garrisons.set(unit.in, (garrisons.get(unit.in) ?? new Set<RegentId>()).add(regent))
  }
  return garrisons
}

/** Of two hostile columns that would swap provinces, the one of lower initiative is caught where it stands. */
function isStopped(world: World, column: Column, crossing: Presence): boolean {
  const [next = column.at] = column.ahead
  if ([column.at, next].some((id) => isUnder(world.province(id), 'warding'))) return true
  const oncoming = crossing.get(keyOf(next, column.at))
  return enemiesOf(world, column).some((enemy) => (oncoming?.get(enemy) ?? Infinity) < column.rank)
}

function meetsEnemy(world: World, column: Column, isThere: (enemy: RegentId) => boolean): boolean {
  const { castle, ruler } = world.province(column.at)
  return enemiesOf(world, column).some((enemy) => (enemy === ruler && castle > 0) || isThere(enemy))
}

/** Moves every column a province at a time, all at once, until it arrives or meets a ward, an enemy or his castle. */
export function marchArmies(world: World, initiativeOrder: readonly RegentId[]): Arrival[] {
  const columns = formColumns(world, initiativeOrder)
  if (columns.length === 0) return []
  const garrisons = garrisonsOf(world, columns)
  let moving = columns
  while (moving.length > 0) {
    const crossing = presenceOf(moving, ({ at, ahead: [next = at] }) => keyOf(at, next))
    const stepping = moving.filter((column) => !isStopped(world, column, crossing))
    for (const column of stepping) {
      const [next = column.at, ...ahead] = column.ahead
      Object.assign(column, { cameFrom: column.at, at: next, ahead })
    }
    const standing = presenceOf(columns, ({ at }) => at)
    moving = stepping.filter((column) => {
      const armies = [garrisons.get(column.at), standing.get(column.at)]
      return column.ahead.length > 0 && !meetsEnemy(world, column, (enemy) => armies.some((army) => army?.has(enemy)))
    })
  }
  const moved = columns.filter(({ start, at }) => start !== at)
  for (const { owner, units, start, at } of moved) {
    world.announce({ type: 'units-moved', regent: owner, units, from: start, to: at, how: 'marched' })
  }
  return moved.map(({ owner, at, cameFrom }) => ({ regent: owner, in: at, from: cameFrom }))
}
