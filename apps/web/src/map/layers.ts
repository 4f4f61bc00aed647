import { isBuiltInTerrain, type Loyalty, type Terrain } from '@leyline/rules/attributes'
import { titleOf } from '@leyline/rules/homebrew'
import type { ProvinceId, RegentId } from '@leyline/rules/kernel'
import { capitalised } from '@leyline/rules/words'
import type { HoldingType, Province } from '@leyline/rules/world'
import { greatest } from 'd3-array'
import type { MapModel } from './model.ts'

export const COLOURINGS = {
  realms: 'Rulers',
  terrain: 'Terrain',
  law: 'Strongest law',
  temple: 'Strongest temple',
  guild: 'Strongest guild',
  source: 'Strongest source',
  loyalty: 'Loyalty',
  access: 'Casting level',
} as const

export type Colouring = keyof typeof COLOURINGS

/** A province's colour, and what the legend says of it. */
export interface Wash {
  readonly colour: string
  readonly meaning: string
  /** Letters that say the same, where nothing else on the map does. */
  readonly mark?: string
}

const TERRAIN_COLOURS: Record<Terrain, string> = {
  plains: '#b9b84e',
  hills: '#b98a3e',
  forest: '#4f8a3c',
  mountains: '#7a6a62',
  swamp: '#3f7466',
  marsh: '#5c9c8c',
  moor: '#94708f',
  steppe: '#d1a94a',
  'ancient-forest': '#1d5c33',
  desert: '#e59a3c',
  tundra: '#8ba3a8',
  glacier: '#9fd0ee',
}

const LOYALTY_COLOURS: Record<Loyalty, string> = {
  rebellious: '#c22a1e',
  poor: '#e08a2c',
  average: '#b9b27e',
  high: '#2f7fa8',
}
const ACCESS_COLOURS = ['#cdbfe8', '#b49be6', '#9d7ae0', '#8758d9', '#7038cc', '#5a1fb5', '#46109a', '#33067a']

function terrainColour({ homebrew }: MapModel, terrain: string): string {
  const { colour, looksLike = terrain } = homebrew.terrains[terrain] ?? {}
  return colour ?? (isBuiltInTerrain(looksLike) ? TERRAIN_COLOURS[looksLike] : '#b5567c')
}

function strongest({ holdings }: Province, type: HoldingType): RegentId | undefined {
  return greatest(
    holdings.filter((holding) => holding.type === type),
    ({ level }) => level,
  )?.regent
}

export function liveryOf(regent: RegentId, { colourOf, nameOf, monogramOf }: MapModel): Wash {
  return { colour: colourOf(regent), meaning: nameOf(regent), mark: monogramOf(regent) }
}

export function washOf(
  province: Province,
  colouring: Colouring,
  model: MapModel,
  accessIn: (province: ProvinceId) => number | undefined,
): Wash | null {
  switch (colouring) {
    case 'terrain':
      return { colour: terrainColour(model, province.terrain), meaning: titleOf(model, 'terrains', province.terrain) }
    case 'loyalty':
      return {
        colour: LOYALTY_COLOURS[province.loyalty],
        meaning: capitalised(province.loyalty),
        mark: capitalised(province.loyalty.slice(0, 2)),
      }
    case 'access': {
      const level = accessIn(province.id)
      if (level === undefined) return null
      return { colour: ACCESS_COLOURS[Math.min(level, ACCESS_COLOURS.length - 1)] ?? '', meaning: `Level ${level}` }
    }
    default: {
      const regent = colouring === 'realms' ? province.ruler : strongest(province, colouring)
      return regent ? liveryOf(regent, model) : null
    }
  }
}
