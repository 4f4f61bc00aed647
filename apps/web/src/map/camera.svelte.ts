import { boxAround, cornersOf, distance, isWithin, midpoint, type Box, type Chart } from '@leyline/chart'
import type { Point } from '@leyline/rules/world'
import { least } from 'd3-array'
import { select } from 'd3-selection'
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom'
import { NAME } from './marks/labels.ts'

/** Pixels across a usual province: at the closest, at the closest when fitting, and where its name can be read. */
const CLOSEST = 600
const FITTED = 190
const READABLE = 110
/** The same, at the farthest from which his own lands are shown to the reader. */
const FRAMED = 75
const MARGIN = 28
/** Pixels at the screen's edges that the controls and a caption may cover. */
const COVERED = { left: 20, top: 50, right: 60, bottom: 90 }
const REST_MS = 90

/**
 * Pan and zoom. A gesture only slides the picture that is already drawn, which costs the same on any map;
 * it is drawn afresh when the gesture rests.
 */
export class Camera {
  width = $state(0)
  height = $state(0)
  live = $state.raw(zoomIdentity)
  drawn = $state.raw(zoomIdentity)
  /** Whether the view is one that the reader chose, and so must be left alone. */
  steered = false

  #element: HTMLElement | undefined
  #followed: ZoomTransform | undefined
  #rest: ReturnType<typeof setTimeout> | undefined
  readonly #zoom = zoom<HTMLElement, unknown>()
    .clickDistance(6)
    .filter(
      (event: MouseEvent) =>
        !event.button && event.type !== 'dblclick' && !(event.target as Element).closest('[data-handle]'),
    )
    .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
      this.live = transform
      this.steered = true
      clearTimeout(this.#rest)
      this.#rest = setTimeout(() => (this.drawn = transform), REST_MS)
    })

  readonly attach = (element: HTMLElement): (() => void) => {
    this.#element = element
    select(element).call(this.#zoom)
    return () => {
      clearTimeout(this.#rest)
      select(element).on('.zoom', null)
    }
  }

  /** The CSS transform that takes the drawn picture to where it should now be. */
  get slide(): string {
    const { live, drawn } = this
    const scale = live.k / drawn.k
    return `translate(${live.x - drawn.x * scale}px, ${live.y - drawn.y * scale}px) scale(${scale})`
  }

  get centre(): Point {
    return this.live.invert([this.width / 2, this.height / 2])
  }

  /** The place on the chart that is under the pointer. */
  under({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.#element?.getBoundingClientRect() ?? { left: 0, top: 0 }
    return this.live.invert([clientX - left, clientY - top])
  }

  /** Keeps the zoom within what makes sense for this chart, and returns the scale that shows all of it. */
  limitTo({ box, breadth }: Chart): number {
    const whole = this.#scaleFor(box)
    this.#zoom.scaleExtent([Math.min(whole, FITTED / breadth) / 2, Math.max(whole * 4, CLOSEST / breadth)])
    return whole
  }

  fit(chart: Chart): void {
    this.#look(midpoint(...cornersOf(chart.box)), Math.min(this.limitTo(chart), FITTED / chart.breadth))
    this.drawn = this.live
  }

  /** The first view, which is kept up until the reader steers: all the map, or his home if no name could be read. */
  open(chart: Chart, home: readonly Point[]): void {
    if (home.length > 0 && this.limitTo(chart) * chart.breadth < NAME) this.frame(home, chart)
    else this.fit(chart)
    this.steered = false
  }

  /** Shows some points, or as many about their middle as leave the names readable. */
  frame(points: readonly Point[], { breadth }: Chart): void {
    const box = boxAround(points, breadth / 2)
    const scale = Math.min(READABLE / breadth, Math.max(FRAMED / breadth, this.#scaleFor(box)))
    const middle = midpoint(...cornersOf(box))
    const nearest = least(points, (point: Point) => distance(point, middle)) ?? middle
    this.#look(scale > this.#scaleFor(box) ? nearest : middle, scale)
    this.drawn = this.live
  }

  /** Comes close enough to read the names around a point. */
  visit(point: Point, { breadth }: Chart): void {
    this.#look(point, Math.max(this.live.k, READABLE / breadth))
    this.drawn = this.live
  }

  /** Brings a point into view, and comes closer only if the names around it cannot be read. */
  follow(point: Point, chart: Chart): void {
    if (chart.breadth * this.live.k < NAME) this.visit(point, chart)
    else this.reveal(point, COVERED)
    this.#followed = this.drawn = this.live
  }

  /** Notes the view before a spell of following. Returns the way back, which is not taken if the reader has steered. */
  setOut(): () => void {
    const { live, steered } = this
    return () => {
      if (this.live !== this.#followed) return
      this.#move(live)
      this.drawn = live
      this.steered = steered
    }
  }

  reveal([x, y]: Point, covered: Box = { left: 0, top: 0, right: 0, bottom: 0 }): void {
    const screen = { ...covered, right: this.width - covered.right, bottom: this.height - covered.bottom }
    if (!isWithin(this.live.apply([x, y]), screen)) this.#look([x, y], this.live.k)
  }

  pan(right: number, down: number): void {
    this.#move(this.live.translate(-right / this.live.k, -down / this.live.k))
  }

  magnify(factor: number): void {
    const [farthest, closest] = this.#zoom.scaleExtent()
    this.#look(this.centre, Math.min(closest, Math.max(farthest, this.live.k * factor)))
  }

  #scaleFor({ left, top, right, bottom }: Box): number {
    const across = Math.max(MARGIN, this.width - 2 * MARGIN) / (right - left)
    return Math.min(across, Math.max(MARGIN, this.height - 2 * MARGIN) / (bottom - top))
  }

  #look([x, y]: Point, scale: number): void {
    this.#move(
      zoomIdentity
        .translate(this.width / 2, this.height / 2)
        .scale(scale)
        .translate(-x, -y),
    )
  }

  #move(to: ZoomTransform): void {
    if (this.#element) this.#zoom.transform(select(this.#element), to)
  }
}
