import type { LineName, ProvinceId } from '@leyline/rules/kernel'
import { conduitsOf, sourcesOf } from '@leyline/rules/ley'
import type { Sight } from '@leyline/rules/world'

/** Where power enters each working line: at the tap that the strongest source of its network reaches first. */
export function inletsOf(sight: Sight): Map<LineName, ProvinceId> {
  const conduits = conduitsOf(sight.domain.lines, sight.options).filter(({ state }) => state === 'active')
  const sources = sourcesOf(sight).filter(({ contested, level }) => !contested && level > 0)
  const inlets = new Map<LineName, ProvinceId>()
  for (const source of sources.toSorted((a, b) => b.level - a.level)) {
    const reached = new Set([source.in])
    for (const province of reached) {
      for (const { name, taps } of conduits) {
        if (inlets.has(name) || !taps.includes(province)) continue
        inlets.set(name, province)
        for (const tap of taps) reached.add(tap)
      }
    }
  }
  return inlets
}
