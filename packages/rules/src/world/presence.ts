import { OrderedMap } from 'immutable'
import type { ProvinceId, RegentId } from '../kernel/ids.ts'
import type { Province } from './province.ts'
import { provinceIn, type WorldState } from './state.ts'

function regentsIn({ ruler, occupier, holdings }: Province): Set<RegentId> {
  return new Set([ruler, occupier, ...holdings.map(({ regent }) => regent)].filter((id) => id !== null))
}

export function indexPresence(provinces: readonly Province[]): WorldState['presence'] {
  const index = new Map<RegentId, ProvinceId[]>()
  for (const province of provinces) {
    for (const regent of regentsIn(province)) {
      const ids = index.get(regent) ?? []
      ids.push(province.id)
      index.set(regent, ids)
    }
  }
  return OrderedMap([...index].map(([regent, ids]) => [regent, ids.sort()]))
}

/** Changes a province, and keeps the index of who is present there in step. */
export function withProvince(
  state: WorldState,
  id: ProvinceId,
  change: (province: Province) => Partial<Province>,
): WorldState {
  const old = provinceIn(state, id)
  return replaceProvince(state, { ...old, ...change(old) })
}

export function replaceProvince(state: WorldState, province: Province): WorldState {
  const { id } = province
  const [before, after] = [regentsIn(provinceIn(state, id)), regentsIn(province)]
  let { presence } = state
  for (const regent of after) {
    if (!before.has(regent)) presence = presence.update(regent, [], (ids) => [...ids, id].sort())
  }
  for (const regent of before) {
    if (!after.has(regent)) presence = presence.update(regent, [], (ids) => ids.filter((other) => other !== id))
  }
  return { ...state, presence, provinces: state.provinces.set(id, province) }
}
