import type { LineName, ProvinceId } from '../../kernel/ids.ts'
import { endsOf, isSpan, stateOfLine, type Conduit, type Line, type Span } from '../../world/line.ts'
import { holdingOf } from '../../world/province.ts'
import { isWizard } from '../../world/regent.ts'
import type { Options } from '../../world/ruleset/options.ts'
import type { Sight } from '../../world/sight.ts'

/** A level of magic in each province. */
export type Levels = Map<ProvinceId, number>
export type Source = Readonly<{ in: ProvinceId; level: number }>

/** Where a span can be drawn on, in the order of its path, given the lines that may be attached to it. */
export function tapsOf(span: Span, attached: readonly Line[], { forging }: Options): ProvinceId[] {
  if (forging === 'power') return [...span.path]
  const taps = new Set([...endsOf(span.path), ...span.stops])
  for (const line of attached) {
    if (isSpan(line) ? line.joins === span.name : line.line === span.name)
      taps.add(isSpan(line) ? line.origin : line.at)
  }
  return span.path.filter((id) => taps.has(id))
}

/** A regent's spans as they work now: an idle hook-up or branch is no tap. */
export function conduitsOf(lines: readonly Line[], options: Options): Conduit[] {
  const working = lines.filter((line) => (isSpan(line) ? stateOfLine(line, lines) === 'active' : line.active))
  return lines.filter(isSpan).map((span) => ({
    name: span.name,
    path: span.path,
    taps: tapsOf(span, working, options),
    state: stateOfLine(span, lines),
  }))
}

/** Gives each province the level of the strongest source that is in it or connected to it. */
export function flow(sources: readonly Source[], tapsOfLines: readonly (readonly ProvinceId[])[]): Levels {
  const linesAt = new Map<ProvinceId, (readonly ProvinceId[])[]>()
  for (const taps of tapsOfLines) {
    for (const tap of taps) linesAt.set(tap, [...(linesAt.get(tap) ?? []), taps])
  }
  const levels: Levels = new Map()
  for (const { in: start, level } of sources.toSorted((a, b) => b.level - a.level)) {
    if (levels.has(start)) continue
    const reached = new Set([start])
    for (const id of reached) {
      levels.set(id, level)
      if (level > 0) for (const tap of linesAt.get(id)?.flat() ?? []) reached.add(tap)
    }
  }
  return levels
}

/** All of a regent's sources, usable or not. */
export function sourcesOf(sight: Sight): (Source & { readonly contested: boolean })[] {
  return sight.lands().flatMap((land) => {
    const source = holdingOf(land, sight.me.id, 'source')
    return source ? [{ in: land.id, level: source.level, contested: source.contested }] : []
  })
}

export function isLent({ domain }: Sight, name: LineName): boolean {
  return domain.lent.some(({ lines }) => lines.includes(name))
}

function ownPower(sight: Sight): { sources: Source[]; conduits: Conduit[] } {
  const lent = new Set(sight.domain.lent.flatMap(({ sources }) => sources))
  return {
    sources: sourcesOf(sight).filter((source) => !source.contested && !lent.has(source.in)),
    conduits: conduitsOf(sight.domain.lines, sight.options).filter(({ name }) => !isLent(sight, name)),
  }
}

function accessThrough(powers: readonly { sources: readonly Source[]; conduits: readonly Conduit[] }[]): Levels {
  const working = powers.flatMap(({ conduits }) => conduits).filter(({ state }) => state === 'active')
  return flow(
    powers.flatMap(({ sources }) => sources),
    working.map(({ taps }) => taps),
  )
}

/** What a regent may forge from: his own sources and lines, and nothing borrowed or ancient. */
export function ownAccessOf(sight: Sight): Levels {
  return accessThrough([ownPower(sight)])
}

/** The fewest provinces that magic of some level crosses, along a regent's lines, to reach a province. */
export function provincesCrossed(sight: Sight, site: ProvinceId, level: number): number {
  const powers = [ownPower(sight), ...sight.domain.borrowed]
  const ancient = sight.domain.ancientLines.map(({ path }) => ({ path, taps: endsOf(path) }))
  const lines = [...powers.flatMap(({ conduits }) => conduits).filter(({ state }) => state === 'active'), ...ancient]
  const springs = [
    ...powers.flatMap(({ sources }) => sources),
    ...ancient.map(({ path: [start = ''] }) => ({ in: start, level: sight.province(start).magic })),
  ]
  const crossed = new Map(springs.filter((spring) => spring.level >= level).map((spring) => [spring.in, 0]))
  const reached = [...crossed.keys()]
  for (const from of reached) {
    for (const { path, taps } of lines.filter((line) => line.taps.includes(from))) {
      for (const to of taps) {
        const length = (crossed.get(from) ?? 0) + Math.abs(path.indexOf(to) - path.indexOf(from))
        if (length >= (crossed.get(to) ?? Infinity)) continue
        crossed.set(to, length)
        reached.push(to)
      }
    }
  }
  return crossed.get(site) ?? 0
}

/** The level of spell that a regent can cast in each province where he can cast at all. */
export function accessOf(sight: Sight): Levels {
  if (!isWizard(sight.me)) return new Map()
  const access = accessThrough([ownPower(sight), ...sight.domain.borrowed])
  for (const { path } of sight.domain.ancientLines) {
    const { magic } = sight.province(path[0] ?? '')
    for (const end of endsOf(path)) access.set(end, Math.max(magic, access.get(end) ?? 0))
  }
  return access
}
