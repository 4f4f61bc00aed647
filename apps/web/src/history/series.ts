import type { State } from '@leyline/campaign'
import type { HistoryOutline } from '@leyline/history'
import type { RegentId, When } from '@leyline/rules/kernel'
import { powerOf } from '@leyline/rules/world'

/** Each gives nothing for a regent whose figure is not in the viewer's state. */
export const MEASURES = {
  'Domain power': (state, id) =>
    powerOf(
      (state.presence.get(id) ?? []).flatMap((land) => state.provinces.get(land) ?? []),
      id,
    ),
  'Regency points': (state, id) => state.domains.get(id)?.rp,
  'Gold bars': (state, id) => state.domains.get(id)?.gb,
} satisfies Record<string, (state: State, id: RegentId) => number | undefined>

export type Measure = keyof typeof MEASURES

/** Every regent's figures at one moment, as far as they are known. */
export interface Sample {
  readonly n: number
  readonly when: When
  readonly figures: ReadonlyMap<RegentId, Readonly<Record<Measure, number | undefined>>>
}

export interface Series {
  readonly regent: RegentId
  readonly values: readonly number[]
}

const MOST_SAMPLES = 80
/** With this many checkpoints they alone are sampled, so that no chapter need be fetched. */
const ENOUGH_CHECKPOINTS = 8
const MOST_CHECKPOINTS = 30

function thinned(moments: readonly number[], most: number): number[] {
  const stride = Math.ceil(moments.length / most)
  return moments.filter((_, index) => index % stride === 0)
}

/** The moments at which earlier phases opened, without what was undone. A long campaign's are thinned evenly. */
export function momentsToSample(history: HistoryOutline): number[] {
  const openings = history.openingsAt(history.length)
  const standing = history.checkpoints.filter((n) => openings.includes(n + 1))
  return standing.length < ENOUGH_CHECKPOINTS
    ? thinned(openings.slice(0, -1), MOST_SAMPLES)
    : [...openings.slice(0, 1), ...thinned(standing, MOST_CHECKPOINTS)]
}

export function sampleOf(n: number, state: State): Sample {
  const figuresOf = (regent: RegentId): [string, number | undefined][] =>
    Object.entries(MEASURES).map(([measure, figureOf]) => [measure, figureOf(state, regent)])
  const figures = [...state.regents.keys()].map(
    (regent) => [regent, Object.fromEntries(figuresOf(regent)) as Record<Measure, number | undefined>] as const,
  )
  return { n, when: state.now, figures: new Map(figures) }
}

/** The regents whose figure is known throughout, from the highest at the end to the lowest. One who came later began with no power. */
export function seriesOf(samples: readonly Sample[], measure: Measure): Series[] {
  const absent = measure === 'Domain power' ? 0 : []
  return [...(samples.at(-1)?.figures.keys() ?? [])]
    .map((regent) => ({ regent, values: samples.flatMap(({ figures }) => figures.get(regent)?.[measure] ?? absent) }))
    .filter(({ values }) => values.length === samples.length)
    .sort((a, b) => (b.values.at(-1) ?? 0) - (a.values.at(-1) ?? 0))
}
