import Flatbush from 'flatbush'
import polylabel from 'polylabel'
import { largestRing, widthOf, type Bounds, type Coordinates, type Outline } from './plane.ts'

/** Finds the boxes that meet another. */
export function indexOf(boxes: readonly Bounds[]): (box: Bounds) => number[] {
  if (boxes.length === 0) return () => []
  const index = new Flatbush(boxes.length)
  for (const box of boxes) index.add(...box)
  index.finish()
  return (box) => index.search(...box)
}

/** The point furthest inside its largest part, which a centroid is not for a crescent. */
export function centreOf(outline: Outline): Coordinates {
  const largest = largestRing(outline)
  const [x = 0, y = 0] = polylabel([largest, ...outline.filter((ring) => ring !== largest)], widthOf(outline) / 25)
  return [x, y]
}
