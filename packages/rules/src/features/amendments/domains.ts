import { book } from '../../kernel/ledger.ts'
import { changedFields, isSame, lacking } from '../../kernel/same.ts'
import type { DomainSetup } from '../../world/domain.ts'
import { isSameBorder, type Line } from '../../world/line.ts'
import type { World } from '../../world/world.ts'
import { refreshLoans } from '../ley/loans.ts'
import { BY_RULING } from '../rulings/kind.ts'

/** Above any roll, so a line that the referee lays is older than those forged as the phase resolves. */
const FIRST_INITIATIVE = 1000

/** A setup dates lines by their owner's place in the file, which means nothing here. */
function undated({ lines, ...domain }: DomainSetup): DomainSetup {
  return {
    ...domain,
    lines: lines.map((line) => ({ ...line, born: { turn: 0, phase: 'maintenance', initiative: 0 } })),
  }
}

/** A line keeps its age, and a new one dates from now. */
function dated(world: World, lines: readonly Line[], standing: readonly Line[] = []): Line[] {
  const born = { ...world.state.now, initiative: FIRST_INITIATIVE }
  return lines.map((line) => ({ ...line, born: standing.find(({ name }) => name === line.name)?.born ?? born }))
}

export function addDomain(world: World, domain: DomainSetup): void {
  world.confide({
    type: 'domain-opened',
    regent: domain.regent,
    domain: { ...domain, lines: dated(world, domain.lines) },
  })
}

/** `label` is what the ledger calls a change to the treasury. */
export function amendDomain(world: World, was: DomainSetup, is: DomainSetup, label: string): void {
  const changes = changedFields(undated(was), undated(is))
  if (Object.keys(changes).length === 0) return
  const { regent: _, rp, gb, coin, court, taxes, claims, lieutenants, items, instructions, ...rest } = changes
  const { regent } = is
  const old = world.domain(regent)
  book(world, regent, 'A ruling', [
    { label, rp: (rp ?? old.rp) - old.rp, gb: (gb ?? old.gb) - old.gb, coin: (coin ?? old.coin) - old.coin },
  ])
  if (court !== undefined) world.confide({ type: 'court-changed', regent, court, reason: BY_RULING })
  if (taxes) world.confide({ type: 'taxes-set', regent, taxes })
  if (claims) world.confide({ type: 'claims-set', regent, claims })
  if (instructions !== undefined) world.confide({ type: 'bot-instructed', regent, instructions })
  if (lieutenants) {
    for (const name of lacking(old.lieutenants, lieutenants))
      world.confide({ type: 'lieutenant-dismissed', regent, name })
    for (const name of lacking(lieutenants, old.lieutenants))
      world.confide({ type: 'lieutenant-appointed', regent, name })
  }
  if (items) {
    for (const item of lacking(old.items, items)) world.confide({ type: 'item-lost', regent, item, reason: BY_RULING })
    for (const item of lacking(items, old.items))
      world.confide({ type: 'item-gained', regent, item, reason: BY_RULING })
  }
  const sightings = rest.sightings?.map(
    (fresh) => old.sightings.find(({ between }) => isSameBorder(between, fresh.between)) ?? fresh,
  )
  const change = {
    ...rest,
    ...(rest.lines && { lines: dated(world, rest.lines, old.lines) }),
    ...(sightings && { sightings }),
  }
  if (!isSame<object>(change, {})) world.confide({ type: 'domain-amended', regent, change })
  if (rest.lines) refreshLoans(world, regent)
}
