import { compareWhen } from '../../kernel/calendar.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { isSpan, type Line } from '../../world/line.ts'
import type { Sight } from '../../world/sight.ts'
import type { World } from '../../world/world.ts'
import { refreshLoans, setLoans } from './loans.ts'
import { loseLines } from './losses.ts'

interface Charge {
  readonly line: Line
  readonly rp: number
}

/** What each active line costs, oldest first, for as many as a purse can pay. */
function chargesWithin({ domain, options, ruleset }: Sight, purse: number): Charge[] {
  const sharing = options.forging === 'discount' ? ruleset.ley.hookUpsPerUpkeep : 1
  const charges: Charge[] = []
  let hookUps = 0
  for (const line of domain.lines.filter(({ active }) => active)) {
    const rp = isSpan(line) || hookUps % sharing === 0 ? ruleset.ley.upkeep : 0
    if (rp > purse) continue
    purse -= rp
    if (!isSpan(line)) hookUps++
    charges.push({ line, rp })
  }
  return charges
}

/** What a regent's lines will cost at the next maintenance, if he changes nothing. */
export function leyUpkeepOf(sight: Sight): number {
  return chargesWithin(sight, Infinity).reduce((sum, { rp }) => sum + rp, 0)
}

export function powerLines(world: World, regent: RegentId, active: readonly string[]): void {
  world.confide({ type: 'lines-powered', regent, active })
  refreshLoans(world, regent)
}

/** An unpaid line fades or, under power-up, lies inactive for the turn. */
export function payLeyUpkeep(world: World, regent: RegentId): void {
  const sight = world.sight(regent)
  const charges = chargesWithin(sight, Math.max(0, sight.domain.rp))
  book(
    world,
    regent,
    'Upkeep of ley lines',
    charges.map(({ line, rp }) => ({ label: line.name, rp: -rp })),
  )
  const paid = charges.map(({ line }) => line.name)
  const unpaid = sight.domain.lines.filter(({ name, active }) => active && !paid.includes(name)).map(({ name }) => name)
  if (unpaid.length === 0) return
  if (sight.options.upkeep === 'power-up') powerLines(world, regent, paid)
  else loseLines(world, regent, unpaid, 'faded')
}

export function rollDissipation(world: World, regent: RegentId): void {
  const rolls = world
    .domain(regent)
    .lines.filter(({ active }) => !active)
    .map(({ name }) => world.throw({ roller: regent, label: 'dissipation', place: name }, 20))
  if (rolls.length === 0) return
  world.confide({ type: 'dice-rolled', regent, purpose: 'whether inactive ley lines dissipate', rolls })
  const lost = rolls
    .filter(({ faces }) => Math.min(...faces) <= world.state.ruleset.ley.dissipatesOn)
    .map(({ place }) => place)
  if (lost.length > 0) loseLines(world, regent, lost, 'dissipated')
}

/** Ends the deactivations, guards and loans whose last phase this is. */
export function endLeyEffects(world: World, regent: RegentId): void {
  const { now } = world.state
  const { lines, lent } = world.domain(regent)
  for (const { name, deactivatedUntil, guards } of lines.filter(isSpan)) {
    if (deactivatedUntil && compareWhen(deactivatedUntil, now) <= 0)
      world.confide({ type: 'line-reactivated', regent, name })
    for (const { spell, until } of guards) {
      if (until && compareWhen(until, now) <= 0)
        world.confide({ type: 'guard-ended', regent, name, spell, cause: 'expired' })
    }
  }
  setLoans(
    world,
    regent,
    lent.filter(({ until }) => compareWhen(until, now) > 0),
  )
}
