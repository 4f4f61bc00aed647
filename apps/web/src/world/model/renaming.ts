import {
  mapAttributes,
  PROVINCE_ATTRIBUTES,
  type Attributes,
  type SomeAttributeValues,
} from '@leyline/rules/attributes'
import { RESERVED_IDS, type ProvinceId, type RegentId } from '@leyline/rules/kernel'
import type { Province } from '@leyline/rules/world'
import { ALL_REGENT_ATTRIBUTES, ScenarioError } from '@leyline/scenario'
import { mapLines, type Edit } from './edits.ts'
import type { EditedWorld, WorldLine, WorldRegent } from './world.ts'

/** What a name becomes. Null where the thing is gone, and all that depends on it must go too. */
export type Renaming = (id: string) => string | null

function renaming(from: string, to: string | null): Renaming {
  return (id) => (id === from ? to : id)
}

function each(ids: readonly string[], rename: Renaming): string[] {
  return [...new Set(ids.flatMap((id) => rename(id) ?? []))]
}

function one(id: string | null | undefined, rename: Renaming): string | null {
  return id ? rename(id) : null
}

/** Renames one field of each item, where the item has it. */
function within<K extends string, T extends { readonly [key in K]?: string | null | undefined }>(
  items: readonly T[],
  key: K,
  rename: Renaming,
): T[] {
  return items.flatMap((item) => {
    const id = item[key]
    if (!id) return [item]
    return rename(id) === null ? [] : [{ ...item, [key]: rename(id) }]
  })
}

/** Those attributes that name a regent, renamed. */
function regentsNamed<A extends Attributes>(
  attributes: A,
  owner: NoInfer<SomeAttributeValues<A>>,
  rename: Renaming,
): SomeAttributeValues<A> {
  return mapAttributes(attributes, (key, { kind }) => {
    const id = owner[key]
    return kind === 'regent' && typeof id === 'string' ? rename(id) : undefined
  })
}

/** A path that has lost no step. Where two steps have become one, what lay between them is skipped. */
function whole(path: readonly string[], rename: Renaming): string[] | null {
  const steps: string[] = []
  for (const step of path.map(rename)) {
    if (step === null) return null
    if (steps.includes(step)) steps.length = steps.indexOf(step)
    steps.push(step)
  }
  return steps.length > 1 ? steps : null
}

/** Of items with one key, the last stands in the place of the first. */
export function distinct<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()]
}

function standing<T extends string | boolean>(
  choice: T | { everywhere: T; except: Record<string, T> },
  rename: Renaming,
): typeof choice {
  if (typeof choice !== 'object') return choice
  const except = Object.entries(choice.except).flatMap(([id, value]) =>
    each([id], rename).map((to) => [to, value] as const),
  )
  return { ...choice, except: Object.fromEntries(except) }
}

function lineAfter(line: WorldLine, rename: Renaming): WorldLine | null {
  if (!('path' in line)) return within([line], 'at', rename)[0] ?? null
  const path = whole(line.path, rename)
  const onPath = (ids: readonly string[]): string[] => each(ids, rename).filter((id) => path?.includes(id))
  return path && { ...line, path, stops: onPath(line.stops), origin: onPath(line.origin ? [line.origin] : [])[0] }
}

function charactersAfter(
  { characters }: EditedWorld,
  key: 'in' | 'regent',
  rename: Renaming,
): EditedWorld['characters'] {
  const renamed = Object.entries(characters ?? {}).map(([id, sheet]) => {
    const name = sheet[key]
    return [id, typeof name === 'string' ? { ...sheet, [key]: rename(name) } : sheet] as const
  })
  return characters && Object.fromEntries(renamed)
}

export function afterProvinces(world: EditedWorld, rename: Renaming): EditedWorld {
  const ancient = new Map(
    Object.entries(world.ancientLines ?? {}).flatMap(([name, line]) => {
      const path = whole(line.path, rename)
      return path ? [[name, { path }] as const] : []
    }),
  )
  // A province that goes by its id goes on doing so.
  const named = world.provinces.map((land) =>
    land.name === land.id ? { ...land, name: rename(land.id) ?? land.name } : land,
  )
  const provinces = within(named, 'id', rename).map((province): Province => ({
    ...province,
    borders: each(province.borders, rename).sort(),
    sea: distinct(within(province.sea, 'to', rename), ({ to }) => to),
    routes: distinct(within(province.routes, 'to', rename), ({ regent, to }) => JSON.stringify([regent, to])),
  }))
  const regents = world.regents.map((regent): WorldRegent => ({
    ...regent,
    units: within(regent.units, 'in', rename),
    stances: within(regent.stances, 'in', rename),
    assets: regent.assets && within(regent.assets, 'in', rename),
    effects: regent.effects?.flatMap((effect): NonNullable<WorldRegent['effects']> =>
      'bonus' in effect ? within([effect], 'in', rename) : [effect],
    ),
    instructions: regent.instructions && { ...regent.instructions, wants: each(regent.instructions.wants, rename) },
    taxes: standing(regent.taxes, rename),
    claims: standing(regent.claims, rename),
    lines: mapLines(regent.lines ?? {}, (line) => lineAfter(line, rename)),
    ancientLines: regent.ancientLines.filter((name) => ancient.has(name)),
    sightings: regent.sightings.flatMap((border): [string, string][] => {
      const [a, b] = each(border, rename)
      return a && b ? [[a, b]] : []
    }),
  }))
  return {
    ...world,
    provinces,
    regents,
    ancientLines: Object.fromEntries(ancient),
    characters: charactersAfter(world, 'in', rename),
    scenes: world.scenes?.map((scene) => ({ ...scene, in: one(scene.in, rename) })),
    leyCircles:
      world.leyCircles &&
      Object.fromEntries(
        Object.entries(world.leyCircles).flatMap(([id, die]) => each([id], rename).map((to) => [to, die])),
      ),
  }
}

export function afterRegents(world: EditedWorld, rename: Renaming): EditedWorld {
  const provinces = world.provinces.map((province): Province => ({
    ...province,
    ...regentsNamed(PROVINCE_ATTRIBUTES, province, rename),
    attitudes: Object.fromEntries(
      Object.entries(province.attitudes).flatMap(([id, attitude]) => each([id], rename).map((to) => [to, attitude])),
    ),
    holdings: within(province.holdings, 'regent', rename),
    routes: within(province.routes, 'regent', rename),
  }))
  const regents = within(world.regents, 'id', rename).map((regent): WorldRegent => ({
    ...regent,
    ...regentsNamed(ALL_REGENT_ATTRIBUTES, regent, rename),
    wars: each(regent.wars, rename),
    stances: within(regent.stances, 'by', rename),
    instructions: regent.instructions && {
      ...regent.instructions,
      friends: each(regent.instructions.friends, rename),
      enemies: each(regent.instructions.enemies, rename),
    },
  }))
  return { ...world, provinces, regents, characters: charactersAfter(world, 'regent', rename) }
}

function checkFree(id: string | null, others: readonly { readonly id: string }[], what: string): void {
  if (id === '') throw new ScenarioError(`A ${what} needs a name.`)
  if (others.some((other) => other.id === id)) throw new ScenarioError(`There is already a ${what} called "${id}".`)
}

/** Null removes the province, with the lines, routes and armies that need it. */
export function renameProvince(from: ProvinceId, to: ProvinceId | null): Edit {
  return (world) => {
    checkFree(to, world.provinces, 'province')
    return afterProvinces(world, renaming(from, to))
  }
}

/** Null removes the regent, with all that he holds. */
export function renameRegent(from: RegentId, to: RegentId | null): Edit {
  return (world) => {
    checkFree(to, world.regents, 'regent')
    if (to !== null && RESERVED_IDS.includes(to))
      throw new ScenarioError(`"${to}" is reserved, and cannot be a regent’s id.`)
    return afterRegents(world, renaming(from, to))
  }
}
