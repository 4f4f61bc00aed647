import { compareIds, type ProvinceId, type RegentId } from '../../kernel/ids.ts'
import { compareAges, isGuardedBy, isSpan, type Span } from '../../world/line.ts'
import type { World } from '../../world/world.ts'

export interface RivalLine {
  readonly owner: RegentId
  readonly span: Span
}

/** Everyone else's lines through any of these provinces, oldest first. Only an order's effect can ask this. */
export function rivalLinesIn(world: World, regent: RegentId, provinces: ReadonlySet<ProvinceId>): RivalLine[] {
  return [...world.state.domains.values()]
    .filter((domain) => domain.regent !== regent)
    .flatMap((domain) => domain.lines.filter(isSpan).map((span) => ({ owner: domain.regent, span })))
    .filter(({ span }) => span.path.some((id) => provinces.has(id)))
    .sort((a, b) => compareAges(a.span, b.span) || compareIds(a.owner, b.owner))
}

export function tripWard(world: World, { owner, span }: RivalLine, by: RegentId, how: 'found' | 'attacked'): void {
  if (isGuardedBy(span, 'ley-ward')) world.confide({ type: 'ward-tripped', regent: owner, name: span.name, by, how })
}
