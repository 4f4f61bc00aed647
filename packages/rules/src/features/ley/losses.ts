import type { LineName, ProvinceId, RegentId } from '../../kernel/ids.ts'
import { isSpan, spanNamed, type LineLoss } from '../../world/line.ts'
import type { World } from '../../world/world.ts'
import { refreshLoans } from './loans.ts'
import { flow, sourcesOf, tapsOf } from './network.ts'

function dropLooseEnds(world: World, regent: RegentId): void {
  const { lines } = world.domain(regent)
  const runsThrough = (name: LineName, id: ProvinceId): boolean => spanNamed(lines, name)?.path.includes(id) ?? false
  for (const line of lines) {
    const { name } = line
    if (!isSpan(line)) {
      if (!runsThrough(line.line, line.at)) world.confide({ type: 'line-lost', regent, name, cause: 'unhooked' })
    } else if (line.joins !== null && !runsThrough(line.joins, line.origin)) {
      world.confide({ type: 'line-reattached', regent, name, to: null })
    }
  }
}

/** Here every source counts, contested or lent, and so does every line, whatever its state. */
function dissipateUnfed(world: World, regent: RegentId): void {
  const sight = world.sight(regent)
  const { lines } = sight.domain
  const spans = lines.filter(isSpan)
  const taps = spans.map((span) => tapsOf(span, lines, sight.options))
  const levels = flow(sourcesOf(sight), taps)
  for (const { name, path } of spans) {
    if (!levels.get(path[0] ?? '')) world.confide({ type: 'line-lost', regent, name, cause: 'unfed' })
  }
}

/** What follows any loss: things attached to nothing go, and so do lines that no source feeds. */
export function settleNetwork(world: World, regent: RegentId): void {
  dropLooseEnds(world, regent)
  dissipateUnfed(world, regent)
  dropLooseEnds(world, regent)
  refreshLoans(world, regent)
}

export function loseLines(world: World, regent: RegentId, names: readonly LineName[], cause: LineLoss): void {
  for (const name of names) world.confide({ type: 'line-lost', regent, name, cause })
  settleNetwork(world, regent)
}

/** A source has fallen to level 0 or left its holder. */
export function loseSource(world: World, regent: RegentId, id: ProvinceId): void {
  const rooted = world.domain(regent).lines.filter((line) => isSpan(line) && line.origin === id)
  loseLines(
    world,
    regent,
    rooted.map(({ name }) => name),
    'source-lost',
  )
}
