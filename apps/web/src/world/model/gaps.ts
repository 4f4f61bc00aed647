import type { ProvinceId } from '@leyline/rules/kernel'
import { flawOfPath } from '@leyline/rules/ley'
import { counted } from '@leyline/rules/words'
import type { Province } from '@leyline/rules/world'
import { index, pairs } from 'd3-array'
import { rulesetOf } from './house-rules.ts'
import { nameOf, type EditedWorld } from './world.ts'

/** For each province, the first of all those that land or sea joins it to. */
function landmassesOf(provinces: readonly Province[], provinceOf: (id: ProvinceId) => Province): Map<string, string> {
  const landmasses = new Map<string, string>()
  for (const { id: first } of provinces) {
    const reached = new Set(landmasses.has(first) ? [] : [first])
    for (const id of reached) {
      const { borders, sea } = provinceOf(id)
      landmasses.set(id, first)
      for (const next of [...borders, ...sea.map(({ to }) => to)]) reached.add(next)
    }
  }
  return landmasses
}

/** The ley lines and trade routes of a sound world that lack the borders, crossings or guilds that they need. */
export function gapsIn(world: EditedWorld): string[] {
  const { provinces, regents, ancientLines = {} } = world
  const byId = index(provinces, ({ id }) => id)
  const provinceOf = (id: ProvinceId): Province => byId.get(id) as Province
  const { seaMiles } = rulesetOf(world).ley
  const gapsOf = (line: string, path: readonly ProvinceId[]): string[] =>
    pairs(path).flatMap((step) => {
      const flaw = flawOfPath(provinceOf, step, seaMiles)
      return flaw ? `${line} has a gap: ${flaw}` : []
    })
  const landmasses = landmassesOf(provinces, provinceOf)
  return [
    ...regents.flatMap((regent) =>
      Object.entries(regent.lines ?? {}).flatMap(([name, line]) =>
        'path' in line ? gapsOf(`${nameOf(regent)}’s ley line ${name}`, line.path) : [],
      ),
    ),
    ...Object.entries(ancientLines).flatMap(([name, { path }]) => gapsOf(`The ancient ley line ${name}`, path)),
    ...provinces.flatMap(({ id, routes, holdings }) =>
      routes.flatMap(({ regent, to }) => {
        const route = `The trade route from ${id} to ${to}`
        if (landmasses.get(id) !== landmasses.get(to)) return `${route} has no way by land or sea.`
        const hasGuild = holdings.some((holding) => holding.type === 'guild' && holding.regent === regent)
        return hasGuild ? [] : `${route} has no guild of its owner’s at its start.`
      }),
    ),
  ]
}

/** What else goes when a province is removed, as phrases. */
export function resting(on: ProvinceId, { provinces, regents, ancientLines = {} }: EditedWorld): string[] {
  const lines = [...regents.flatMap((regent) => Object.entries(regent.lines ?? {})), ...Object.entries(ancientLines)]
  const units = regents.flatMap((regent) => regent.units).filter((unit) => unit.in === on).length
  return [
    ...lines.filter(([, line]) => 'path' in line && line.path.includes(on)).map(([name]) => `the ley line ${name}`),
    ...provinces.filter(({ routes }) => routes.some(({ to }) => to === on)).map(({ id }) => `the route from ${id}`),
    ...(units > 0 ? [counted(units, 'unit')] : []),
  ]
}
