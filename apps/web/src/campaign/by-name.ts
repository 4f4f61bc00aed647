import type { Province, WorldState } from '@leyline/rules/world'

/** The provinces in the order of their names, for a list to choose from. */
export function byName(provinces: WorldState['provinces']): Province[] {
  return [...provinces.values()].sort((a, b) => a.name.localeCompare(b.name))
}
