import { isBuiltInTerrain, type Terrain } from '@leyline/rules/attributes'
import { DEFAULT_RULESET, figuresOfTerrain } from '@leyline/rules/ruleset'

const TYPICAL_LEVEL = 3

/** The magic of land where nobody lives. */
const WILD_MAGIC: Record<Terrain, number> = {
  plains: 5,
  hills: 5,
  forest: 7,
  mountains: 7,
  swamp: 8,
  marsh: 6,
  moor: 5,
  steppe: 5,
  'ancient-forest': 9,
  desert: 5,
  tundra: 5,
  glacier: 5,
}

/** `share` is its population over the median province's, since maps count people on very different scales. */
export function levelOf(share: number, terrain: string): number {
  if (share <= 0) return 0
  return Math.min(
    Math.max(1, Math.round(TYPICAL_LEVEL * Math.sqrt(share))),
    figuresOfTerrain(DEFAULT_RULESET, likeness(terrain)).highestLevel,
  )
}

export function magicOf(level: number, terrain: string): number {
  return Math.max(0, WILD_MAGIC[likeness(terrain)] - level)
}

/** A terrain of the referee's own is reckoned as a middling one. */
function likeness(terrain: string): Terrain {
  return isBuiltInTerrain(terrain) ? terrain : 'moor'
}
