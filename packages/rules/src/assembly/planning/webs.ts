import { conduitsOf, flow, isLent, ownAccessOf } from '../../features/ley/network.ts'
import type { LineName, ProvinceId } from '../../kernel/ids.ts'
import { isSpan } from '../../world/line.ts'
import type { Sight } from '../../world/sight.ts'

/** Where a new line can start: at a tap, or on a line that it `joins`. */
export interface Foothold {
  readonly in: ProvinceId
  readonly joins?: LineName
  /** Whether a hook-up could be made here instead. */
  readonly hookable: boolean
}

/** Provinces that a wizard's working lines connect, so that all have one access. A lone province is a web too. */
export interface Web {
  readonly taps: readonly ProvinceId[]
  /** Where to forge from once it is fed. */
  readonly footholds: readonly Foothold[]
  /** Where to forge from today: its footholds if it is fed, and any fed line that passes through one of its taps. */
  readonly outlets: readonly Foothold[]
  readonly access: number
}

/** The web of each of these provinces, and of each that a regent's own sources and lines touch. */
export function websOf(sight: Sight, others: Iterable<ProvinceId>): Map<ProvinceId, Web> {
  const { lines } = sight.domain
  const access = ownAccessOf(sight)
  const working = conduitsOf(lines, sight.options).filter(
    ({ name, state }) => state === 'active' && !isLent(sight, name),
  )
  const links = working.map(({ taps }) => taps)
  const linked = new Set(links.flat())
  const isHooked = (name: LineName, id: ProvinceId): boolean =>
    lines.some((line) => !isSpan(line) && line.line === name && line.at === id)

  const webs = new Map<ProvinceId, Web>()
  for (const id of [...access.keys(), ...working.flatMap(({ path }) => path), ...others]) {
    if (webs.has(id)) continue
    const taps = linked.has(id) ? [...flow([{ in: id, level: 1 }], links).keys()] : [id]
    const passed = working
      .filter((conduit) => conduit.taps.some((tap) => taps.includes(tap)))
      .flatMap(({ name, path }) => path.map((step) => ({ in: step, joins: name, hookable: !isHooked(name, step) })))
      .filter((foothold) => !taps.includes(foothold.in))
    const footholds = [...taps.map((tap) => ({ in: tap, hookable: false })), ...passed]
    const passing = working
      .filter(({ path }) => access.get(path[0] ?? ''))
      .flatMap(({ name, path, taps: own }) =>
        path
          .filter((step) => taps.includes(step) && !own.includes(step))
          .map((step) => ({ in: step, joins: name, hookable: false })),
      )
    const level = access.get(id) ?? 0
    const web = { taps, footholds, outlets: [...(level > 0 ? footholds : []), ...passing], access: level }
    for (const tap of taps) webs.set(tap, web)
  }
  return webs
}
