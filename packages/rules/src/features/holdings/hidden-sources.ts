import { compareIds, REFEREE, type ProvinceId, type RegentId, type Viewer } from '../../kernel/ids.ts'
import { isSame } from '../../kernel/same.ts'
import type { Holding, Province } from '../../world/province.ts'
import { Sight } from '../../world/sight.ts'
import type { WorldState } from '../../world/state.ts'
import type { World } from '../../world/world.ts'

/** Shows a regent his rivals' sources in a province as they are now, and returns them. */
export function showSources(world: World, regent: RegentId, id: ProvinceId): Holding[] {
  const sources = world
    .province(id)
    .holdings.filter((holding) => holding.type === 'source' && holding.regent !== regent)
    .sort((a, b) => compareIds(a.regent, b.regent))
  const known = world.domain(regent).sourcesSeen.find((seen) => seen.in === id)?.sources ?? []
  if (world.state.options.sources === 'hidden' && !isSame(known, sources)) {
    world.confide({ type: 'sources-seen', regent, in: id, sources })
  }
  return sources
}

/** Those who share a province's magic feel each other's sources. */
export function tellOfSources(world: World, id: ProvinceId): void {
  for (const { type, regent } of world.province(id).holdings) {
    if (type === 'source') showSources(world, regent, id)
  }
}

/** The map as a viewer knows it, with the hidden sources that he has been shown. */
export function provincesSeenBy(state: WorldState, viewer: Viewer): Province[] {
  if (viewer === REFEREE || !state.domains.has(viewer)) return [...state.provinces.values()]
  const sight = new Sight(state, viewer)
  return sight.provinceIds().map(sight.province)
}
