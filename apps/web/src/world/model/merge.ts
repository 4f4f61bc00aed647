import { isSame, named } from '@leyline/rules/kernel'
import { afterProvinces, afterRegents } from './renaming.ts'
import type { EditedWorld } from './world.ts'

type Fields = Readonly<Record<string, unknown>>

const byId = ({ id }: Fields): string => String(id)

/** The lists that are merged item by item, and what makes an item the same one. Any other list is a single value. */
const IDENTITIES: Readonly<Record<string, (item: Fields) => string>> = {
  provinces: byId,
  regents: byId,
  holdings: ({ type, regent }) => `${String(type)} of ${String(regent)}`,
  sea: ({ to }) => String(to),
  routes: ({ regent, to }) => `${String(regent)} to ${String(to)}`,
  units: (unit) => `${String(unit.kind)} in ${String(unit.in)}`,
  borders: String,
  wars: String,
  spells: String,
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The parts of a value by name, if it has any. Like items are told apart by number. */
function partsOf(value: unknown, identify?: (item: Fields) => string): Map<string, unknown> | undefined {
  if (value === undefined || isFields(value)) return new Map(Object.entries(value ?? {}))
  if (!Array.isArray(value) || !identify) return undefined
  const parts = new Map<string, unknown>()
  for (const item of value as Fields[]) {
    let name = identify(item)
    for (let number = 2; parts.has(name); number++) name = `${identify(item)} (${number})`
    parts.set(name, item)
  }
  return parts
}

function merge(before: unknown, mine: unknown, after: unknown, path: readonly string[], kept: string[]): unknown {
  if (isSame(before, after)) return mine
  if (isSame(before, mine) || isSame(mine, after)) return after
  if (mine === undefined || after === undefined) return undefined
  const [was, ours, theirs] = [before, mine, after].map((value) => partsOf(value, named(IDENTITIES, path.at(-1) ?? '')))
  if (!ours || !theirs) {
    kept.push(path.join(' › '))
    return mine
  }
  const parts = [...new Set([...ours.keys(), ...theirs.keys()])]
    .map((name) => [name, merge(was?.get(name), ours.get(name), theirs.get(name), [...path, name], kept)] as const)
    .filter(([, part]) => part !== undefined)
  return Array.isArray(mine) ? parts.map(([, part]) => part) : Object.fromEntries(parts)
}

/** The world with only these provinces and regents, and nothing that needs any other. */
export function narrowed(
  world: EditedWorld,
  { provinces, regents }: Pick<EditedWorld, 'provinces' | 'regents'>,
): EditedWorld {
  const among = (all: readonly { id: string }[]): ((id: string) => string | null) => {
    const ids = new Set(all.map(({ id }) => id))
    return (id) => (ids.has(id) ? id : null)
  }
  return afterRegents(afterProvinces(world, among(provinces)), among(regents))
}

/** A place belongs to its outline, so one that was chosen by hand gives way to a new map's. */
function withPlacesOf(mine: EditedWorld, before: EditedWorld, after: EditedWorld): EditedWorld {
  const [was, now] = [before, after].map(({ provinces }) => new Map(provinces.map((each) => [each.id, each])))
  const provinces = mine.provinces.map((province) => {
    const { shape, at = null } = now?.get(province.id) ?? {}
    return shape && !isSame(shape, was?.get(province.id)?.shape) ? { ...province, shape, at } : province
  })
  return { ...mine, provinces }
}

/**
 * Makes in `mine` the changes that lead from `before` to `after`. Where both changed a value, mine stands and its place
 * is listed. What either took away is gone.
 */
export function mergeWorlds(
  before: EditedWorld,
  mine: EditedWorld,
  after: EditedWorld,
): { world: EditedWorld; kept: string[] } {
  const kept: string[] = []
  const world = merge(before, withPlacesOf(mine, before, after), after, [], kept) as EditedWorld
  return { world: narrowed(world, world), kept }
}
