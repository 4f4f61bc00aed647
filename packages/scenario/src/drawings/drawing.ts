import { greatest, sum } from 'd3-array'
import { polygonCentroid } from 'd3-polygon'
import { checkPointCount } from '../limits.ts'
import {
  boxOf,
  distanceBetween,
  largestRing,
  widthOf,
  type Bounds,
  type Coordinates,
  type Outline,
} from '../maps/plane.ts'
import { checkDepth, checkElementCount, elementsIn, parseMarkup, textWithin, type SvgElement } from './markup.ts'
import { type CoordinateSystem, placed, transformed, shifted, viewportOf, OUTERMOST } from './placing.ts'
import { type Subpath, lengthIn, strokesOf } from './strokes.ts'
import { stylist, type SvgStyle } from './styles.ts'

const GROUPS = ['svg', 'g', 'a', 'switch']
/** Points closer than this share of a shape's width add nothing that a map of provinces can show. */
const FINEST = 0.004
/** A stroke is a ring if its ends are within this share of its width. */
const NEARLY_SHUT = 0.05
const FARTHEST = 1e12

/** One appearance of an element. What a `use` shows appears once for each. */
export interface DrawnElement {
  readonly element: SvgElement
  readonly parent: DrawnElement | undefined
  /** How many figures it holds, or is. */
  figures: number
}

export interface Figure {
  readonly part: DrawnElement
  readonly outline: Outline
  readonly box: Bounds
  readonly area: number
  readonly middle: Coordinates
  /** Neither closed nor filled. */
  readonly isLine: boolean
  readonly isHidden: boolean
}

export interface Label {
  readonly text: string
  readonly size: number
  /** Where its middle is reckoned to be, and then its anchor. */
  readonly spots: readonly Coordinates[]
}

export interface Drawing {
  readonly figures: readonly Figure[]
  readonly labels: readonly Label[]
}

interface Setting {
  readonly frame: CoordinateSystem
  readonly style: SvgStyle
  readonly parent: DrawnElement | undefined
  readonly depth: number
}

function thinned(ring: readonly Coordinates[], least: number): Coordinates[] {
  let last: Coordinates | undefined
  return ring.filter((point) => (last && distanceBetween(last, point) < least ? false : (last = point)))
}

function figureOf(part: DrawnElement, strokes: readonly Subpath[], { frame, style }: Setting): Figure | undefined {
  const rings = strokes.map(({ points }) => points.map((point) => placed(frame, point)))
  const [box, width] = [boxOf(rings.flat()), widthOf(rings)]
  if (!(width > 0) || !box.every((side) => Math.abs(side) < FARTHEST)) return undefined
  const outline = rings.map((ring) => thinned(ring, width * FINEST)).filter((ring) => ring.length >= 3)
  if (outline.length === 0) return undefined
  const isShut = (ring: Coordinates[], index: number): boolean =>
    strokes[index]?.closed === true ||
    (ring.length > 3 && distanceBetween(ring[0] ?? [0, 0], ring.at(-1) ?? [0, 0]) <= width * NEARLY_SHUT)
  const isLine = style.fill === 'none' && !rings.some(isShut)
  const isHidden = style.display === 'none' || style.visibility === 'hidden'
  return { part, outline, box, area: width ** 2, middle: polygonCentroid(largestRing(outline)), isLine, isHidden }
}

/** Each line of a label is a `tspan`, and so may be each run of letters in a line. */
function linesOf(text: SvgElement): string[] {
  const lines = ['']
  let y = text.attributes.y
  for (const child of text.children) {
    if (typeof child !== 'string') {
      if (child.tag === 'title' || child.tag === 'desc') continue
      const { y: own = y, dy } = child.attributes
      if (own !== y || lengthIn(dy, 1)) lines.push('')
      y = own
    }
    lines.push(`${lines.pop() ?? ''}${textWithin(child)}`)
  }
  return lines.map((line) => line.replace(/\s+/g, ' ').trim()).filter(Boolean)
}

function labelOf(
  text: SvgElement,
  { frame, style }: Setting,
  styleOf: (element: SvgElement) => SvgStyle,
): Label | undefined {
  const [span = text] = elementsIn(text).filter(({ tag }) => tag !== 'title')
  const lines = linesOf(text)
  if (span.tag === 'textpath' || !lines.some((line) => /\p{L}/u.test(line))) return undefined
  const [x = 0, y = 0] = ['x', 'y'].map((axis, at) =>
    lengthIn(span.attributes[axis] ?? text.attributes[axis], frame.size[at] ?? 0),
  )
  const { 'font-size': font, 'text-anchor': anchor } = { ...style, ...styleOf(span) }
  const size = lengthIn(font, 16) ?? 16
  const toMiddle = (anchor === 'middle' ? 0 : anchor === 'end' ? -1 : 1) * (lines[0]?.length ?? 0) * size * 0.25
  const spots = [placed(frame, [x + toMiddle, y - size * 0.3]), placed(frame, [x, y])]
  return { text: lines.join(' '), size: size * Math.hypot(frame.matrix.a, frame.matrix.b), spots }
}

/** The outermost `svg` elements. In a page, the one with the most in it is the map. */
function drawingsIn(element: SvgElement): SvgElement[] {
  return element.tag === 'svg' ? [element] : elementsIn(element).flatMap(drawingsIn)
}

function sizeOf(element: SvgElement): number {
  return 1 + sum(elementsIn(element), sizeOf)
}

/** The shapes and words of an SVG file, where a browser would show them. */
export function drawingOf(file: string, text: string): Drawing {
  const { root, byId, css } = parseMarkup(file, text)
  const styleOf = stylist(css)
  const [figures, labels] = [[] as Figure[], [] as Label[]]
  const open = new Set<SvgElement>()
  let [visits, points] = [0, 0]
  const count = (more: number): void => checkPointCount(file, (points += more))

  function visit(element: SvgElement, outer: Setting, use?: SvgElement): void {
    const { tag, attributes } = element
    if (open.has(element)) return
    checkDepth(file, outer.depth)
    // What is shown again is read again, so a long element counts as many.
    const again = use || outer.depth > open.size ? JSON.stringify(attributes).length >> 8 : 0
    checkElementCount(file, (visits += 1 + again + (element.children.length >> 3)))
    const part: DrawnElement = { element, parent: outer.parent, figures: 0 }
    const style = { ...outer.style, ...styleOf(element), ...(outer.style.display === 'none' && { display: 'none' }) }
    const setting = { frame: transformed(outer.frame, element), style, parent: part, depth: outer.depth + 1 }
    open.add(element)
    if (tag === 'use') {
      const href = attributes.href ?? attributes['xlink:href']
      const shown = href?.startsWith('#') ? byId.get(href.slice(1)) : undefined
      if (shown) visit(shown, { ...setting, frame: shifted(setting.frame, element), depth: setting.depth + 1 }, element)
    } else if (GROUPS.includes(tag) || (tag === 'symbol' && use)) {
      const isViewport = tag === 'svg' || tag === 'symbol'
      const frame = isViewport ? viewportOf(shifted(setting.frame, element), element, use) : setting.frame
      for (const child of elementsIn(element)) visit(child, { ...setting, frame })
    } else if (tag === 'text') {
      count(textWithin(element).length)
      const label = labelOf(element, setting, styleOf)
      if (label) labels.push(label)
    } else {
      const figure = figureOf(part, strokesOf(element, setting.frame.size, count), setting)
      if (figure) figures.push(figure)
      part.figures = figure ? 1 : 0
    }
    open.delete(element)
    if (outer.parent) outer.parent.figures += part.figures
  }

  const svg = greatest(drawingsIn(root), sizeOf)
  if (svg) visit(svg, { frame: OUTERMOST, style: {}, parent: undefined, depth: 0 })
  return { figures, labels }
}
