import { ScenarioError } from '@leyline/campaign/scenario'
import { group, sort } from 'd3-array'
import type { ImportDraft } from '../import/draft.ts'
import type { Feature } from '../maps/features.ts'
import { chooseLayers } from '../maps/layers.ts'
import { FIGURES_IN_NAME, marked } from '../tables/cells.ts'
import { drawingOf } from './drawing.ts'
import { type ShapeRole, finderOf, sampleOf } from './roles.ts'
import { shapesOf, type DrawnShape } from './shapes.ts'
import { isScenery, speaksOfProvinces } from './titles.ts'

interface Candidate {
  readonly name: string
  readonly shapes: readonly DrawnShape[]
  readonly listed: number
  readonly named: number
}

/** The layers that look most like provinces, and then any named ones that lie beside those and not on them. */
function likelyLayers(shapes: readonly DrawnShape[], isListed: (name: string) => boolean): string[] {
  const all = [...group(shapes, ({ layer }) => layer)].map(([name, held]): Candidate => {
    const names = [...new Set(held.flatMap((shape) => shape.name ?? []))]
    return { name, shapes: held, named: names.length, listed: names.filter(isListed).length }
  })
  const having = (role: ShapeRole): Candidate[] =>
    all.filter(
      ({ name, shapes: held, listed }) => held[0]?.role === role && (!isScenery(name) || listed * 2 > held.length),
    )
  const areas = having('area')
  const hidden = areas.some(({ named }) => named > 0) ? [] : having('hidden').filter(({ named }) => named > 0)
  const ranked = sort(
    [...areas, ...hidden],
    ({ listed }) => -listed,
    ({ name }) => -speaksOfProvinces(name),
    ({ named }) => -named,
    ({ shapes: held }) => -held.length,
  )
  const layerOf = new Map(shapes.map(({ figure, layer }) => [figure, layer]))
  const under = finderOf(ranked.flatMap(({ shapes: held }) => held.map(({ figure }) => figure)))
  const chosen = new Set<string | undefined>()
  for (const { name, shapes: held, named } of ranked) {
    const sample = sampleOf(held)
    const covered = sample.filter(({ figure }) => under(figure.middle, (other) => chosen.has(layerOf.get(other))))
    if (covered.length * 2 < sample.length && (named > 0 || ranked[0]?.named === 0 || chosen.size === 0))
      chosen.add(name)
  }
  return (chosen.size > 0 ? all.filter(({ name }) => chosen.has(name)) : all.slice(0, 1)).map(({ name }) => name)
}

/** The provinces of an SVG map. Only numbers and names are taken from it. */
export function featuresOfDrawing(
  draft: ImportDraft,
  file: string,
  text: string,
  wanted?: readonly string[],
): Feature[] {
  const isListed = (name: string): boolean => name !== '' && draft.provinces.find(name) !== undefined
  const shapes = shapesOf(drawingOf(file, text), isListed)
  if (shapes.length === 0) throw new ScenarioError(`${file} has no closed shapes. A map needs one for each province.`)
  const chosen = chooseLayers(draft.notes, file, shapes, wanted, () => likelyLayers(shapes, isListed))
  return chosen.map(({ figure: { outline }, name, data }, index) => ({
    place: `${file}, shape ${index + 1}`,
    outline,
    properties: { ...data, province: name === undefined || FIGURES_IN_NAME.test(name) ? name : marked(name) },
  }))
}
