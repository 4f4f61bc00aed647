import { distance, encloses, noiseAt, towards, type Region } from '@leyline/chart'
import type { Point } from '@leyline/rules/world'
import { terrainGlyph } from '../glyphs.ts'
import type { MapModel, VisibleArea } from '../model.ts'
import type { Pen } from './pen.ts'

/** In pixels: between glyphs, and the least breadth of a province that gets any. */
const PITCH = 27
const SMALLEST = 34

/** Spots on a jittered grid that lie well inside a region, and within `shown`. */
function spotsIn(
  { box, shape, at }: Region,
  step: number,
  clearing: number,
  { transform, sheet }: VisibleArea,
): Point[] {
  const [left, top] = transform.invert([sheet.left, sheet.top])
  const [right, bottom] = transform.invert([sheet.right, sheet.bottom])
  const spots: Point[] = []
  for (let row = Math.floor(Math.max(top, box.top) / step); row * step < Math.min(bottom, box.bottom); row++) {
    for (
      let column = Math.floor(Math.max(left, box.left) / step);
      column * step < Math.min(right, box.right);
      column++
    ) {
      const chance = noiseAt([column, row])
      const spot = towards([(column + (row % 2) / 2) * step, row * step], chance * 99, step / 4)
      const feet = [0.5, 2.6, 4.7].map((angle) => towards(spot, angle, step / 3))
      if (chance > 0.25 && distance(spot, at) > clearing && feet.every((foot) => encloses(shape, foot)))
        spots.push(spot)
    }
  }
  return spots
}

export function paintTerrain(
  pen: Pen,
  { provinces, chart, homebrew }: MapModel,
  view: VisibleArea,
  colour: string,
): void {
  const size = Math.min(1.15, Math.max(0.6, (chart.breadth * pen.scale) / 120))
  // Steps of half an octave keep the trees where they are through a small change of zoom.
  const step = 2 ** (Math.round(2 * Math.log2((PITCH * size) / pen.scale)) / 2)
  for (const region of view.regions) {
    const terrain = provinces.get(region.id)?.terrain
    if (!terrain || region.breadth * pen.scale < SMALLEST) continue
    const spots = spotsIn(region, step, (size * 24) / pen.scale, view)
    pen.stamp(new Path2D(terrainGlyph({ homebrew }, terrain)), spots, size, { colour, width: 0.9, alpha: 0.36 })
  }
}
