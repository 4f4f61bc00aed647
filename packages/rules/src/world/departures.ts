import type { ProvinceId, RegentId } from '../kernel/ids.ts'
import type { Domain } from './domain.ts'
import type { Report } from './report.ts'
import type { WorldState } from './state.ts'

/** What the campaign still has. */
export interface Remaining {
  readonly provinces: { has(id: ProvinceId): boolean }
  readonly regents: { has(id: RegentId): boolean }
}

function regentsIn(report: Report): RegentId[] {
  if ('about' in report) return [report.about]
  return 'sources' in report ? report.sources.map(({ regent }) => regent) : report.armies.map(({ of }) => of)
}

/** A domain with no mention of a province or a regent that is gone. Its saved orders stay, for its player to mend. */
export function withoutDeparted(domain: Domain, { provinces, regents }: Remaining): Domain {
  const isLand = (id: ProvinceId | null | undefined): boolean => typeof id !== 'string' || provinces.has(id)
  const isRegent = (id: RegentId | undefined): boolean => id === undefined || regents.has(id)
  const { phase, instructions } = domain
  return {
    ...domain,
    works: domain.works.filter((work) => isLand(work.in)),
    troubles: domain.troubles.map((trouble) => (isLand(trouble.in) ? trouble : { ...trouble, in: null, loyalty: 0 })),
    faded: domain.faded.filter(({ path }) => path.every(isLand)),
    reports: domain.reports.filter((report) => isLand(report.in) && regentsIn(report).every(isRegent)),
    armiesSeen: domain.armiesSeen.filter((seen) => isLand(seen.in) && isRegent(seen.of)),
    routes: domain.routes.filter(({ path }) => path.every(isLand)),
    armyStances: domain.armyStances.map((each) => (each.guard ? { ...each, guard: each.guard.filter(isLand) } : each)),
    sourcesSeen: domain.sourcesSeen
      .filter((seen) => isLand(seen.in))
      .map((seen) => ({ ...seen, sources: seen.sources.filter(({ regent }) => isRegent(regent)) })),
    victories: domain.victories.filter(isLand),
    instructions: instructions && {
      ...instructions,
      friends: instructions.friends.filter(isRegent),
      enemies: instructions.enemies.filter(isRegent),
      wants: instructions.wants.filter(isLand),
    },
    phase: {
      ...phase,
      declarations: phase.declarations.filter(({ actor, touches }) => isRegent(actor) && touches.every(isLand)),
      bids: phase.bids.filter((bid) => isRegent(bid.by) && isLand(bid.in)),
    },
  }
}

/** Drops the domains, the secret effects and the places in the turn of regents who are gone. */
export function withoutEmptySeats(state: WorldState): WorldState {
  const isRegent = (id: RegentId): boolean => state.regents.has(id)
  const { clock } = state
  return {
    ...state,
    domains: state.domains.filter(({ regent }) => isRegent(regent)),
    presence: state.presence.filter((_, regent) => isRegent(regent)),
    secretEffects: state.secretEffects.filter(({ regent }) => isRegent(regent)),
    waiting: state.waiting.filter(isRegent),
    clock: {
      ...clock,
      minded: clock.minded.filter(isRegent),
      misses: clock.misses.filter(({ regent }) => isRegent(regent)),
    },
  }
}
