import type { ProvinceId, RegentId, UnitId } from '../../kernel/ids.ts'
import { unitsIn } from '../../world/armies.ts'
import { elementOf, type Element } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'
import { idsOf, keyOf } from './armies.ts'
import { isWarded } from './passage.ts'

/** Units on their way along a path. */
export interface MarchingColumn {
  readonly owner: RegentId
  readonly units: readonly UnitId[]
  readonly element: Element
  /** Nobody, while it is subverted. */
  readonly fightsFor: RegentId | null
  /** Its commander's place in the order of initiative, from 0. */
  readonly rank: number
  readonly start: ProvinceId
  readonly steps: readonly ProvinceId[]
  /** It stops short of a hostile army rather than attack it. */
  readonly isWary?: boolean
}

/** How far a column got. */
export interface Progress {
  readonly column: MarchingColumn
  /** The provinces that it entered. */
  readonly entered: ProvinceId[]
  at: ProvinceId
  /** Where it found the enemy whom it would not attack. */
  balkedAt?: ProvinceId
}

/** An army or a fleet that has just come to a province, and the way by which it came. */
export interface Arrival {
  readonly regent: RegentId
  readonly units: readonly UnitId[]
  readonly in: ProvinceId
  readonly from: ProvinceId
  readonly element: Element
}

/** The marches that last only for this round: those of simple war, and of subverted units. */
export function columnsOfRound(world: World, initiativeOrder: readonly RegentId[]): MarchingColumn[] {
  return initiativeOrder.flatMap((commander, rank) =>
    world.domain(commander).phase.marches.flatMap(({ owner, units, path: [start, ...steps] }): MarchingColumn[] => {
      if (start === undefined) return []
      const ready = unitsIn(world.regent(owner), start).filter(
        ({ id, obeys }) => units.includes(id) && (obeys ?? owner) === commander,
      )
      const fightsFor = owner === commander ? owner : null
      return ready.length === 0 ? [] : [{ owner, units: idsOf(ready), element: 'land', fightsFor, rank, start, steps }]
    }),
  )
}

function nextOf({ column, entered, at }: Progress): ProvinceId {
  return column.steps[entered.length] ?? at
}

function enemiesOf(world: World, { fightsFor }: MarchingColumn): readonly RegentId[] {
  return fightsFor === null ? [] : world.regent(fightsFor).wars
}

/** For each regent, element and place, the rank of his columns there. */
function presenceOf(all: readonly Progress[], placeOf: (progress: Progress) => string[]): Map<string, number> {
  return new Map(
    all.flatMap((progress) => {
      const { fightsFor, element, rank } = progress.column
      return fightsFor === null ? [] : [[keyOf(fightsFor, element, ...placeOf(progress)), rank] as const]
    }),
  )
}

/** The regent, element and province of all units that neither march nor are subverted. */
function garrisonsOf({ state }: World, columns: readonly MarchingColumn[]): Set<string> {
  const marching = new Set(columns.flatMap(({ owner, units }) => units.map((unit) => keyOf(owner, unit))))
  return new Set(
    [...state.regents.values()].flatMap(({ id: regent, units }) =>
      units
        .filter(({ id, obeys }) => obeys === null && !marching.has(keyOf(regent, id)))
        .map((unit) => keyOf(regent, elementOf(state.ruleset, unit) ?? 'aboard', unit.in)),
    ),
  )
}

/** Of two hostile columns that would swap provinces, the one of lower initiative is caught where it stands. */
function isStopped(world: World, progress: Progress, crossing: ReadonlyMap<string, number>): boolean {
  const { column, at } = progress
  const next = nextOf(progress)
  if (isWarded(world, at) || isWarded(world, next)) return true
  return enemiesOf(world, column).some(
    (enemy) => (crossing.get(keyOf(enemy, column.element, next, at)) ?? Infinity) < column.rank,
  )
}

/**
 * Moves every column a province at a time, all at once, until it arrives or meets a ward, an enemy or his castle. It
 * records nothing. `guarded` has the regent, element and province of each place where a column would be intercepted.
 */
export function advance(
  world: World,
  columns: readonly MarchingColumn[],
  guarded: ReadonlySet<string> = new Set(),
): Progress[] {
  if (columns.length === 0) return []
  const garrisons = garrisonsOf(world, columns)
  const all = columns.map((column): Progress => ({ column, entered: [], at: column.start }))
  let standing = presenceOf(all, ({ at }) => [at])
  const meets = ({ column }: Progress, id: ProvinceId, ...armies: { has(key: string): boolean }[]): boolean =>
    enemiesOf(world, column).some((enemy) => armies.some((army) => army.has(keyOf(enemy, column.element, id))))
  const isAtCastle = ({ column, at }: Progress): boolean => {
    const { castle, ruler } = world.province(at)
    return column.element === 'land' && castle > 0 && enemiesOf(world, column).some((enemy) => enemy === ruler)
  }
  let moving = all
  while (moving.length > 0) {
    for (const each of moving.filter(({ column }) => column.isWary))
      if (meets(each, nextOf(each), garrisons, standing)) each.balkedAt = nextOf(each)
    const willing = moving.filter(({ balkedAt }) => balkedAt === undefined)
    const crossing = presenceOf(willing, (each) => [each.at, nextOf(each)])
    const stepping = willing.filter((each) => !isStopped(world, each, crossing))
    for (const each of stepping) each.entered.push((each.at = nextOf(each)))
    standing = presenceOf(all, ({ at }) => [at])
    moving = stepping.filter(
      (each) =>
        each.entered.length < each.column.steps.length &&
        !isAtCastle(each) &&
        !meets(each, each.at, garrisons, standing, guarded),
    )
  }
  return all
}

export function arrivalOf({ column: { owner, units, start, element }, entered, at }: Progress): Arrival {
  return { regent: owner, units, in: at, from: entered.at(-2) ?? start, element }
}
