import { isBuiltInTerrain, type Terrain } from '@leyline/rules/attributes'
import type { WithHomebrew } from '@leyline/rules/homebrew'
import { isBuiltInHolding, type BuiltInHolding, type HoldingType } from '@leyline/rules/world'

// SVG path data, centred on the origin and about 14 across. The canvas, the marks and the legend all draw from here.

const TUFT = 'M0 2v-5M-1.5 2l-2-4M1.5 2l2-4'

/** Drawn with a pen. */
const TERRAIN_GLYPHS: Record<Terrain, string> = {
  plains: 'M-2 1l-.6-2M0 1v-2.6M2 1l.6-2',
  hills: 'M-8 3q5-10 11 0M1-1q4-4 8 4M-1 0l1 2',
  forest: 'M0 7v-4M0 3c-6 1-6-5-3-5c-1-6 7-6 6 0c3 0 3 6-3 5',
  mountains: 'M-10 6l7-13l7 13M1 0l3-4l6 10M-3-7l1 5l-2 3l2 4M-1 1l2 4',
  swamp: 'M-7 3h14M-4 6h8M0 3v-9M0-2l-4-3M0-1l4-4',
  marsh: `${TUFT}M-7 2h14M-4 5h8`,
  moor: 'M-7 2q3-4 6 0M1 3q3-4 6 0M-4-3v-1M4-2v-1',
  steppe: 'M-5 2q0-3 3-5M-1 2q0-3 3-5M3 2q0-2 3-4',
  'ancient-forest': 'M0 8v-3M-5 5l3-4h-2l3-4h-2l3-6l3 6h-2l3 4h-2l3 4z',
  desert: 'M-8 2q5-6 9-1q3 2 7 0M-3 5h.5M2 5h.5',
  tundra: 'M-6 0h4M1 0h5M-3 3h5M0-3v-1',
  glacier: 'M0-5v10M-4.3-2.5l8.6 5M-4.3 2.5l8.6-5',
}

/** Filled with the holder's colour, with room inside for a level: a shield, a gable, a coin and a crystal. */
export const HOLDING_GLYPHS: Record<BuiltInHolding, string> = {
  law: 'M-7-7h14v7q0 6-7 9q-7-3-7-9z',
  temple: 'M-7 7.5v-10l7-7l7 7v10z',
  guild: 'M-7.5 0a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0z',
  source: 'M0-9.5l8.5 9.5l-8.5 9.5l-8.5-9.5z',
}

/** For the referee's own types, in turn: a tile, a hexagon, a keystone and an arch. */
const SPARE_GLYPHS = [
  'M-7-7h14v14h-14z',
  'M-4.5-7.5h9l4 7.5l-4 7.5h-9l-4-7.5z',
  'M-8.5-7h17l-3 14h-11z',
  'M-7 7.5v-8a7 7 0 0 1 14 0v8z',
]

export function holdingGlyph({ homebrew }: WithHomebrew, type: HoldingType): string {
  if (isBuiltInHolding(type)) return HOLDING_GLYPHS[type]
  return SPARE_GLYPHS.at(Object.keys(homebrew.holdings).indexOf(type) % SPARE_GLYPHS.length) ?? ''
}

export function terrainGlyph({ homebrew }: WithHomebrew, terrain: string): string {
  const likeness = homebrew.terrains[terrain]?.looksLike ?? terrain
  return isBuiltInTerrain(likeness) ? TERRAIN_GLYPHS[likeness] : 'M-3 0h.5M3 0h.5M0-4h.5M0 4h.5'
}

export const CASTLE = 'M-8 8v-17h3.6v3h2.6v-3h3.6v3h2.6v-3h3.6v17z'
export const BANNER = 'M-16-7h35l-3 7l3 7h-35v4h-1v-20h1z'
export const SHIP = 'M-19-8l5 2h28l5-3q-2 16-11 16h-16q-9 0-11-15zM-2-6v-8l9 6h-8v2z'
export const BOOM = 'M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0'
export const STAR = 'M0-5l1.4 3.2l3.4.3l-2.6 2.3l.8 3.4l-3-1.8l-3 1.8l.8-3.4l-2.6-2.3l3.4-.3z'
export const CHEVRON = 'M-4.5 3v-3l4.5-3.5l4.5 3.5v3l-4.5-3z'
export const ARMS = 'M-9.5-7h19v7q0 7-9.5 7.5q-9.5-.5-9.5-7.5z'
export const SPARK = 'M0-8q1 7 8 8q-7 1-8 8q-1-7-8-8q7-1 8-8z'
export const ACCESS =
  'M0-10l2.9 3l4.2-.1l-.1 4.2l3 2.9l-3 2.9l.1 4.2l-4.2-.1l-2.9 3l-2.9-3l-4.2.1l.1-4.2l-3-2.9l3-2.9l-.1-4.2l4.2.1z'
export const EYE = 'M-9 0q9-10 18 0q-9 10-18 0zM-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0z'
export const SWORDS = 'M-6-6l12 12M6-6l-12 12M-6 2l4 4M6 2l-4 4'
