import type { Point } from '@leyline/rules/world'

const INKS = ['land', 'ripple', 'ink', 'water', 'road'] as const

export type Inks = Record<(typeof INKS)[number], string>
type Lines = readonly (readonly Point[])[]

/** A canvas cannot read the style sheet, so the theme's colours are resolved through the element's own. */
export function inksOf(element: HTMLElement): Inks {
  const resolve = (name: string): string => {
    element.style.color = `var(--map-${name})`
    return getComputedStyle(element).color
  }
  return Object.fromEntries(INKS.map((name) => [name, resolve(name)])) as Inks
}

export interface Stroke {
  readonly colour: string
  /** In pixels, as is the dash. */
  readonly width: number
  readonly alpha?: number
  readonly dash?: readonly number[]
}

/** Draws in the chart's coordinates, with lines of the same weight at any zoom. */
export class Pen {
  readonly context: CanvasRenderingContext2D
  readonly scale: number

  constructor(context: CanvasRenderingContext2D, scale: number) {
    this.context = context
    this.scale = scale
    context.lineCap = 'round'
    context.lineJoin = 'round'
  }

  fill(rings: Lines, colour: string, alpha = 1): void {
    this.#trace(rings)
    this.context.globalAlpha = alpha
    this.context.fillStyle = colour
    this.context.fill('evenodd')
  }

  stroke(lines: Lines, style: Stroke): void {
    if (lines.length === 0) return
    this.#trace(lines)
    this.#dip(style, this.scale)
    this.context.stroke()
  }

  /** Draws a glyph, `size` times its natural size, at each point. */
  stamp(glyph: Path2D, points: readonly Point[], size: number, style: Stroke): void {
    this.#dip(style, size)
    for (const [x, y] of points) {
      this.context.save()
      this.context.transform(size / this.scale, 0, 0, size / this.scale, x, y)
      this.context.stroke(glyph)
      this.context.restore()
    }
  }

  inside(rings: Lines, draw: () => void): void {
    this.context.save()
    this.#trace(rings)
    this.context.clip('evenodd')
    draw()
    this.context.restore()
  }

  #dip({ colour, width, alpha = 1, dash = [] }: Stroke, scale: number): void {
    this.context.globalAlpha = alpha
    this.context.strokeStyle = colour
    this.context.lineWidth = width / scale
    this.context.setLineDash(dash.map((length) => length / scale))
  }

  #trace(lines: Lines): void {
    this.context.beginPath()
    for (const line of lines) {
      line.forEach(([x, y], index) => {
        if (index === 0) this.context.moveTo(x, y)
        else this.context.lineTo(x, y)
      })
    }
  }
}
