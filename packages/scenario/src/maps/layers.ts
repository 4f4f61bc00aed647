import { ScenarioError } from '@leyline/campaign/scenario'
import { group } from 'd3-array'
import { keyOf } from '../import/names.ts'
import type { ImportNotes } from '../import/notes.ts'
import { someOf, quoted, clipped } from '../import/warnings.ts'

const SAMPLES = 3

interface Layered {
  readonly layer: string
  readonly name: string | undefined
}

/** The shapes of the layers that the user chose, or else of the `likely` ones. It tells what there was to choose from. */
export function chooseLayers<T extends Layered>(
  notes: ImportNotes,
  file: string,
  shapes: readonly T[],
  wanted: readonly string[] | undefined,
  likely: () => readonly string[],
): T[] {
  const layers = group(shapes, ({ layer }) => layer)
  const keys = new Set([...layers.keys()].map(keyOf))
  const unknown = wanted?.filter((name) => !keys.has(keyOf(name))) ?? []
  if (unknown.length > 0 || wanted?.length === 0) {
    const problem =
      unknown.length > 0 ? `has no layer called ${someOf(unknown.map(quoted))}` : 'needs a layer to be chosen'
    throw new ScenarioError(`${file} ${problem}. It has ${someOf([...layers.keys()].map(quoted))}.`)
  }
  const chosen = new Set((wanted ?? likely()).map(keyOf))
  for (const [name, held] of layers.size > 1 ? layers : []) {
    const samples = held
      .flatMap((shape) => shape.name ?? [])
      .slice(0, SAMPLES)
      .map(clipped)
    notes.layers.push({ name, shapes: held.length, samples, chosen: chosen.has(keyOf(name)) })
  }
  const passed = wanted ? [] : notes.layers.filter((layer) => !layer.chosen).map(({ name }) => quoted(name))
  notes.warnOf(passed, (list) => `${file}: these layers were not taken for provinces: ${list}.`)
  return shapes.filter(({ layer }) => chosen.has(keyOf(layer)))
}
