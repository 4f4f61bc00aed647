import type { RegentId } from '@leyline/rules/kernel'
import { powerOf, type Province, type Regent } from '@leyline/rules/world'

export interface Rank {
  readonly regent: Regent
  readonly power: number
  /** How many provinces he rules. */
  readonly ruled: number
}

/** The regents from the most powerful down, in one pass over the map. */
export function ranking(regents: readonly Regent[], provinces: readonly Province[]): Rank[] {
  const lands = new Map<RegentId | null, Province[]>(regents.map(({ id }) => [id, []]))
  for (const province of provinces) {
    for (const id of new Set([province.ruler, ...province.holdings.map(({ regent }) => regent)]))
      lands.get(id)?.push(province)
  }
  return regents
    .map((regent) => {
      const own = lands.get(regent.id) ?? []
      return { regent, power: powerOf(own, regent.id), ruled: own.filter(({ ruler }) => ruler === regent.id).length }
    })
    .sort((a, b) => b.power - a.power)
}
