import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { bordersAlong, freeName, isSameBorder, isSpan, type Border, type Line, type Span } from '../../world/line.ts'
import type { Options } from '../../world/ruleset/options.ts'
import type { World } from '../../world/world.ts'
import { setLoans } from './loans.ts'
import { settleNetwork } from './losses.ts'
import { tapsOf } from './network.ts'

function pieceOf(span: Span, path: readonly ProvinceId[]): Span {
  const rooted = path.includes(span.origin)
  const stops = span.stops.filter((stop) => path.slice(1, -1).includes(stop))
  return { ...span, path, stops, origin: rooted ? span.origin : (path[0] ?? ''), joins: rooted ? span.joins : null }
}

/** What is left of a span once a breach has spread both ways to the nearest tap, working or not. */
export function remainsOf(span: Span, border: Border, lines: readonly Line[], options: Options): Span[] {
  if (options.forging === 'power') return []
  const taps = tapsOf(span, lines, options)
  const cut = bordersAlong(span.path).findIndex((crossed) => isSameBorder(crossed, border))
  const before = span.path.findLastIndex((id, step) => step <= cut && taps.includes(id))
  const after = span.path.findIndex((id, step) => step > cut && taps.includes(id))
  return [span.path.slice(0, before + 1), span.path.slice(after)]
    .filter((path) => path.length > 1)
    .map((path, piece) => ({ ...pieceOf(span, path), name: piece === 0 ? span.name : freeName(span.name, lines) }))
}

export function breach(world: World, regent: RegentId, span: Span, between: Border): void {
  const { lines, lent } = world.domain(regent)
  const remains = remainsOf(span, between, lines, world.state.options)
  world.confide({ type: 'line-sundered', regent, name: span.name, between, remains })

  const [, far] = remains
  if (far) {
    for (const line of lines) {
      const [parent, at] = isSpan(line) ? [line.joins, line.origin] : [line.line, line.at]
      if (parent === span.name && far.path.includes(at))
        world.confide({ type: 'line-reattached', regent, name: line.name, to: far.name })
    }
  }
  settleNetwork(world, regent)
  if (far)
    setLoans(
      world,
      regent,
      lent.map((loan) => (loan.lines.includes(span.name) ? { ...loan, lines: [...loan.lines, far.name] } : loan)),
    )
}
