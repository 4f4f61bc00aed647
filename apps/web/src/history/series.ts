import type { State } from '@leyline/campaign'
import type { IndexedHistory } from '@leyline/history'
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

export interface Sample {
  readonly n: number
  readonly when: When
  readonly state: State
}

export interface Series {
  readonly regent: RegentId
  readonly values: readonly number[]
}

const MOST_SAMPLES = 80

/** The campaign as each phase opened and as it is now, without what was undone. A long one is thinned evenly. */
export function samplesOf(history: IndexedHistory): Sample[] {
  const earlier = history.openingsAt(history.length).slice(0, -1)
  const stride = Math.ceil(earlier.length / MOST_SAMPLES)
  return [...earlier.filter((_, index) => index % stride === 0), history.length].map((n) => {
    const { state } = history.gameAt(n)
    return { n, when: state.now, state }
  })
}

/** The regents whose figure is known throughout, from the highest at the end to the lowest. */
export function seriesOf(samples: readonly Sample[], measure: Measure): Series[] {
  return [...(samples.at(-1)?.state.regents.keys() ?? [])]
    .map((regent) => ({ regent, values: samples.flatMap(({ state }) => MEASURES[measure](state, regent) ?? []) }))
    .filter(({ values }) => values.length === samples.length)
    .sort((a, b) => (b.values.at(-1) ?? 0) - (a.values.at(-1) ?? 0))
}
