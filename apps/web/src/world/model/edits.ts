import type { Chart } from '@leyline/chart'
import type { ProvinceId, RegentId } from '@leyline/rules/kernel'
import type { Point, Province } from '@leyline/rules/world'
import { worldOf, type EditedWorld, type WorldLine, type WorldLines, type WorldRegent } from './world.ts'

/** Throws a `ScenarioError`, and changes nothing, if it cannot be done. */
export type Edit = (world: EditedWorld) => EditedWorld

/** The first of "Province 1", "Province 2"… that is not taken. */
export function numbered(stem: string, taken: Iterable<string>): string {
  const names = new Set(taken)
  let number = 1
  while (names.has(`${stem}${number}`)) number++
  return `${stem}${number}`
}

export function changeProvince(id: ProvinceId, change: Partial<Province>): Edit {
  return (world) => ({
    ...world,
    provinces: world.provinces.map((old) => (old.id === id ? { ...old, ...change } : old)),
  })
}

export function changeRegent(id: RegentId, change: Partial<WorldRegent>): Edit {
  return (world) => ({ ...world, regents: world.regents.map((old) => (old.id === id ? { ...old, ...change } : old)) })
}

export function addProvince(id: ProvinceId, at: Point | null): Edit {
  const { provinces } = worldOf({ provinces: { [id]: { level: 1, magic: 4, at: at && [...at] } }, regents: {} })
  return (world) => ({ ...world, provinces: [...world.provinces, ...provinces] })
}

export function addRegent(id: RegentId, name: string): Edit {
  const { regents } = worldOf({ provinces: {}, regents: { [id]: { name } } })
  return (world) => ({ ...world, regents: [...world.regents, ...regents] })
}

function bothSides(
  a: ProvinceId,
  b: ProvinceId,
  change: (here: Province, other: ProvinceId) => Partial<Province>,
): Edit {
  const changed = (here: Province): Province =>
    here.id === a || here.id === b ? { ...here, ...change(here, here.id === a ? b : a) } : here
  return (world) => (a === b ? world : { ...world, provinces: world.provinces.map(changed) })
}

export function setBorder(a: ProvinceId, b: ProvinceId, shared: boolean): Edit {
  return bothSides(a, b, ({ borders }, other) => ({
    borders: [...borders.filter((id) => id !== other), ...(shared ? [other] : [])].sort(),
  }))
}

/** Null takes the crossing away. */
export function setCrossing(a: ProvinceId, b: ProvinceId, miles: number | null): Edit {
  return bothSides(a, b, ({ sea }, to) => ({
    sea: [...sea.filter((crossing) => crossing.to !== to), ...(miles === null ? [] : [{ to, miles }])].sort((x, y) =>
      x.to < y.to ? -1 : 1,
    ),
  }))
}

/** A scenario may give a war on either side alone, so it is struck from both before it is given on one. */
export function setWar(a: RegentId, b: RegentId, waged: boolean): Edit {
  const changed = (regent: WorldRegent): WorldRegent => {
    if (regent.id !== a && regent.id !== b) return regent
    const wars = regent.wars.filter((id) => id !== a && id !== b)
    return { ...regent, wars: waged && regent.id === a ? [...wars, b] : wars }
  }
  return (world) => ({ ...world, regents: world.regents.map(changed) })
}

/** Fixes provinces where the chart has laid them out, so that they stay still while others are changed. */
export function pinTo({ regions }: Chart): Edit {
  const pinned = (province: Province): Province =>
    province.at || province.shape ? province : { ...province, at: regions.get(province.id)?.at ?? null }
  return (world) => ({ ...world, provinces: world.provinces.map(pinned) })
}

/** Gives these provinces a border with each one whose outline they share. */
export function borderAsDrawn(ids: readonly ProvinceId[], { regions }: Chart): Edit {
  const chosen = new Set(ids)
  const bordered = (province: Province): Province => {
    const region = regions.get(province.id)
    const beside = (region?.edges ?? []).flatMap(({ beyond }) =>
      beyond === null || beyond === province.id ? [] : [beyond],
    )
    const added = beside.filter((other) => chosen.has(other) || chosen.has(province.id))
    return added.length === 0
      ? province
      : { ...province, borders: [...new Set([...province.borders, ...added])].sort() }
  }
  return (world) => ({ ...world, provinces: world.provinces.map(bordered) })
}

export const clearPlaces: Edit = (world) => ({
  ...world,
  provinces: world.provinces.map((province) => ({ ...province, at: null, shape: null })),
})

/** Keeps the lines that `change` returns. A hook-up goes with its line, and a branch stands alone without it. */
export function mapLines(lines: WorldLines, change: (line: WorldLine, name: string) => WorldLine | null): WorldLines {
  const kept = new Map(
    Object.entries(lines).flatMap(([name, line]) => {
      const changed = change(line, name)
      return changed ? [[name, changed] as const] : []
    }),
  )
  return Object.fromEntries(
    [...kept].flatMap(([name, line]): [string, WorldLine][] => {
      if ('path' in line) return [[name, line.joins && !kept.has(line.joins) ? { ...line, joins: null } : line]]
      return kept.has(line.line) ? [[name, line]] : []
    }),
  )
}

export function inTurn(...edits: Edit[]): Edit {
  return (world) => edits.reduce((changed, edit) => edit(changed), world)
}
