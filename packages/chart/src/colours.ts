import type { LineName, RegentId } from '@leyline/rules/kernel'
import type { Regent } from '@leyline/rules/world'

/** A map-maker's pigments: far apart from each other, and all at home on parchment. */
const PIGMENTS = [
  '#b5402f',
  '#3a6ea5',
  '#4f8a3c',
  '#d19a1f',
  '#7d4e9e',
  '#1f8f8a',
  '#d06a2c',
  '#b8477e',
  '#7f8a2a',
  '#4b4fa3',
  '#8a5a3a',
  '#5c7f8f',
]

/** Brighter than any pigment, so that a line stands out from the land that it crosses. */
const LIGHTS = [
  '#8b3dff',
  '#0098d9',
  '#e6218c',
  '#00a565',
  '#f06a00',
  '#3d5afe',
  '#c79a00',
  '#e02d2d',
  '#00a3a3',
  '#b53fd1',
]

const GOLDEN_ANGLE = 137.508

function hexOf(hue: number, saturation: number, lightness: number): string {
  const reach = saturation * Math.min(lightness, 1 - lightness)
  const channel = (offset: number): string => {
    const sector = (offset + hue / 30) % 12
    const value = lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1))
    return Math.round(value * 255)
      .toString(16)
      .padStart(2, '0')
  }
  return `#${channel(0)}${channel(8)}${channel(4)}`
}

/** The palette's own colours first, then hues that never repeat. */
function nth(palette: readonly string[], index: number, saturation: number): string {
  return palette[index] ?? hexOf((index * GOLDEN_ANGLE) % 360, saturation, 0.38 + (index % 3) * 0.07)
}

/** Each regent's colour as `#rrggbb`: his own choice, or one that follows from his place in the list. */
export function regentColours(regents: Iterable<Pick<Regent, 'id' | 'colour'>>): Map<RegentId, string> {
  return new Map([...regents].map(({ id, colour }, index) => [id, colour ?? nth(PIGMENTS, index, 0.42)]))
}

/** A colour for each of one wizard's lines and hook-ups. */
export function lineColours(lines: Iterable<{ readonly name: LineName }>): Map<LineName, string> {
  return new Map([...lines].map(({ name }, index) => [name, nth(LIGHTS, index, 0.85)]))
}
