import { compareWhen } from '../../kernel/calendar.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { isSame } from '../../kernel/same.ts'
import { spanNamed, type BorrowedPower, type Loan } from '../../world/line.ts'
import type { Sight } from '../../world/sight.ts'
import type { World } from '../../world/world.ts'
import { conduitsOf, sourcesOf } from './network.ts'

function powerLent(lender: Sight, loans: readonly Loan[]): BorrowedPower | null {
  const [last] = loans.toSorted((a, b) => compareWhen(b.until, a.until))
  if (!last) return null
  return {
    from: lender.me.id,
    sources: sourcesOf(lender)
      .filter((source) => !source.contested && loans.some(({ sources }) => sources.includes(source.in)))
      .map((source) => ({ in: source.in, level: source.level })),
    conduits: conduitsOf(lender.domain.lines, lender.options).filter(({ name }) =>
      loans.some(({ lines }) => lines.includes(name)),
    ),
    until: last.until,
  }
}

/** Sets what a regent has lent, less anything that he no longer has, and tells each borrower what changes for him. */
export function setLoans(world: World, regent: RegentId, wanted: readonly Loan[]): void {
  const lender = world.sight(regent)
  const before = lender.domain.lent
  if (before.length + wanted.length === 0) return
  const held = new Set(sourcesOf(lender).map((source) => source.in))
  const lent = wanted
    .map((loan) => ({
      ...loan,
      sources: loan.sources.filter((id) => held.has(id)),
      lines: loan.lines.filter((name) => spanNamed(lender.domain.lines, name)),
    }))
    .filter(({ sources, lines }) => sources.length + lines.length > 0)
  if (!isSame<readonly Loan[]>(lent, before)) world.confide({ type: 'loans-changed', regent, lent })

  for (const borrower of new Set([...before, ...lent].map(({ to }) => to))) {
    const power = powerLent(
      lender,
      lent.filter(({ to }) => to === borrower),
    )
    const known = world.domain(borrower).borrowed.find(({ from }) => from === regent) ?? null
    if (!isSame(power, known)) world.confide({ type: 'borrowing-changed', regent: borrower, from: regent, power })
  }
}

/** Call after any change to a regent's sources or lines. */
export function refreshLoans(world: World, regent: RegentId): void {
  setLoans(world, regent, world.domain(regent).lent)
}
