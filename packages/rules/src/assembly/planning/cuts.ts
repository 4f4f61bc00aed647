import { breach } from '../../features/ley/breach.ts'
import { accessOf, tapsOf, type Levels } from '../../features/ley/network.ts'
import { compareIds, type LineName, type ProvinceId, type RegentId } from '../../kernel/ids.ts'
import { borderOf, endsOf, isSpan, type Line, type Span } from '../../world/line.ts'
import { Sight } from '../../world/sight.ts'
import type { WorldState } from '../../world/state.ts'
import { withStandIns } from './assumptions.ts'
import { SupposedWorld } from './supposed-world.ts'

export interface AccessChange {
  readonly in: ProvinceId
  readonly from: number
  readonly to: number
}

/** What it would cost a wizard to have a line sundered at any border of one stretch. */
export interface Cut {
  readonly line: LineName
  readonly stretch: readonly ProvinceId[]
  readonly falls: readonly AccessChange[]
  /** The lines and hook-ups of which nothing would be left. */
  readonly lost: readonly LineName[]
  /** The provinces' worth of line that would be gone, there and wherever it is left unfed. */
  readonly length: number
}

export function accessChanges(before: Levels, after: Levels): AccessChange[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .sort(compareIds)
    .map((id) => ({ in: id, from: before.get(id) ?? 0, to: after.get(id) ?? 0 }))
    .filter(({ from, to }) => from !== to)
}

function stretchesOf(span: Span, { domain, options }: Sight): ProvinceId[][] {
  const taps = options.forging === 'power' ? endsOf(span.path) : tapsOf(span, domain.lines, options)
  const places = taps.map((tap) => span.path.indexOf(tap))
  return places.slice(1).map((end, index) => span.path.slice(places[index], end + 1))
}

function lengthOf(lines: readonly Line[]): number {
  return lines.filter(isSpan).reduce((sum, { path }) => sum + path.length - 1, 0)
}

function levelsLost({ falls }: Cut): number {
  return falls.reduce((sum, { from, to }) => sum + from - to, 0)
}

/** Every way in which a regent's network can be cut once, the worst first. */
export function cutsOf(known: WorldState, regent: RegentId): Cut[] {
  const state = withStandIns(new Sight(known, regent))
  const sight = new Sight(state, regent)
  const { lines } = sight.domain
  const access = accessOf(sight)

  const cut = (span: Span, stretch: ProvinceId[]): Cut => {
    const world = new SupposedWorld(state)
    const [near = '', far = ''] = stretch
    breach(world, regent, span, borderOf(near, far))
    const left = world.domain(regent).lines
    const kept = new Set(left.map(({ name }) => name))
    return {
      line: span.name,
      stretch,
      falls: accessChanges(access, accessOf(world.sight(regent))),
      lost: lines.map(({ name }) => name).filter((name) => !kept.has(name)),
      length: lengthOf(lines) - lengthOf(left),
    }
  }
  return lines
    .filter(isSpan)
    .flatMap((span) => stretchesOf(span, sight).map((stretch) => cut(span, stretch)))
    .sort((a, b) => levelsLost(b) - levelsLost(a) || b.length - a.length)
}
