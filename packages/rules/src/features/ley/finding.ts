import { compareIds, type ProvinceId, type RegentId } from '../../kernel/ids.ts'
import { bordersAlong, isGuardedBy, type Border } from '../../world/line.ts'
import type { World } from '../../world/world.ts'
import { rivalLinesIn, tripWard } from './rivals.ts'

export function compareBorders(a: Border, b: Border): number {
  return compareIds(a[0], b[0]) || compareIds(a[1], b[1])
}

/**
 * Shows a regent which borders of an area rival lines cross. They come sorted and each once, so that he learns
 * nothing of how many lines there are, or how old.
 */
export function showLines(world: World, regent: RegentId, centre: ProvinceId, area: ReadonlySet<ProvinceId>): void {
  const found = rivalLinesIn(world, regent, area).filter(({ span }) => !isGuardedBy(span, 'mask-ley-line'))
  const borders = found
    .flatMap(({ span }) => bordersAlong(span.path))
    .filter((border) => border.some((id) => area.has(id)))
    .sort(compareBorders)
    .filter((border, index, sorted) => index === 0 || compareBorders(border, sorted[index - 1] ?? border) !== 0)
  world.confide({ type: 'lines-sighted', regent, in: centre, borders })
  for (const line of found) tripWard(world, line, regent, 'found')
}
