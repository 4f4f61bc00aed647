import type { LineName, ProvinceId, RegentId } from '../../kernel/ids.ts'
import { freeName, isSpan, type Line } from '../../world/line.ts'
import type { World } from '../../world/world.ts'
import { settleNetwork } from './losses.ts'

/** As a source passes on, the lines that start there and are lent to its heir become his, with their hook-ups. */
export function bequeathLines(world: World, from: RegentId, heir: RegentId, source: ProvinceId): void {
  const { lines, lent } = world.domain(from)
  const linked = new Set(lent.filter(({ to }) => to === heir).flatMap((loan) => loan.lines))
  const spans = new Set(
    lines.filter((line) => isSpan(line) && line.origin === source && linked.has(line.name)).map(({ name }) => name),
  )
  if (spans.size === 0) return

  const renamed = new Map<LineName | null, LineName>()
  // Oldest first, so whatever a line is attached to already has its new name.
  for (const old of lines.filter((line) => spans.has(isSpan(line) ? line.name : line.line))) {
    const name = freeName(old.name, world.domain(heir).lines)
    renamed.set(old.name, name)
    const line: Line = isSpan(old)
      ? { ...old, name, joins: renamed.get(old.joins) ?? null }
      : { ...old, name, line: renamed.get(old.line) ?? old.line }
    world.confide({ type: 'line-lost', regent: from, name: old.name, cause: 'bequeathed' })
    world.confide({ type: 'line-inherited', regent: heir, line, from })
  }
  settleNetwork(world, heir)
}
