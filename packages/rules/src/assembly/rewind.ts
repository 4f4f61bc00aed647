import { moveDeadline, windClock } from '../features/clock/deadlines.ts'
import type { RewindCommand } from '../features/desk/commands.ts'
import { givenName } from '../features/story/subjects.ts'
import { sealComingDice } from '../features/turn/dice-keys.ts'
import { setReadiness } from '../features/turn/readiness.ts'
import { listUnits } from '../features/war/armies.ts'
import { compareWhen, dateKey } from '../kernel/calendar.ts'
import type { RegentId } from '../kernel/ids.ts'
import { isSame } from '../kernel/same.ts'
import { withoutDeparted } from '../world/departures.ts'
import { QUIET_PHASE } from '../world/domain.ts'
import type { SavedOrders } from '../world/order.ts'
import { type Geography, geographyOf } from '../world/province.ts'
import { changesBetween, isPublic, publicRecordOf, type PublicRecord } from '../world/public-record.ts'
import { livingRegents, provinceIn, type WorldState } from '../world/state.ts'
import type { World } from '../world/world.ts'

function redrawnSince(then: WorldState, now: WorldState): Geography[] {
  return [...then.provinces.values()].map(geographyOf).filter((lie) => {
    const present = now.provinces.get(lie.id)
    return !present || !isSame(geographyOf(present), lie)
  })
}

/** What was public then, with today's names and bots. */
function restatedRecord(then: WorldState, now: WorldState): PublicRecord {
  const { provinces, regents } = publicRecordOf(then)
  return {
    provinces: provinces.map((land) => ({
      ...land,
      name: givenName(now, { kind: 'province', in: land.id }) ?? land.name,
    })),
    regents: regents.map((regent) => ({
      ...regent,
      name: givenName(now, { kind: 'regent', regent: regent.id }) ?? regent.name,
      bot: (now.regents.get(regent.id) ?? regent).bot,
    })),
  }
}

/** A phase gone by. */
export interface PastWorld<S extends WorldState = WorldState> {
  readonly opening: S
  /** As it was about to resolve, with every ruling, house rule and treaty made while it was open. */
  readonly closing: S
  /** What each player last saved for it, and for each later phase. */
  readonly saved: ReadonlyMap<RegentId, readonly SavedOrders[]>
}

/** For the phase and each one after it, the orders that a regent's player last saved. */
function draftsOf(world: World, { closing, saved }: PastWorld, regent: RegentId): SavedOrders[] {
  const isAhead = (set: SavedOrders): boolean => compareWhen(set, world.state.now) > 0
  const played = [...(closing.domains.get(regent)?.orders ?? []), ...(saved.get(regent) ?? [])].filter(
    (set) => !isAhead(set),
  )
  const ahead = world.state.domains.get(regent)?.orders.filter(isAhead) ?? []
  return [...new Map([...played, ...ahead].map((set) => [dateKey(set), set])).values()]
    .filter((set) => set.orders.length > 0 || set.by === 'referee' || compareWhen(set, closing.now) === 0)
    .map(({ turn, phase, orders, by }) => ({ turn, phase, orders, ready: false, ...(by && { by }) }))
    .sort(compareWhen)
}

/**
 * Restates a past phase as new events, so that no stream is rewritten. Orders come back as drafts, and the dice are new.
 * Whoever holds each seat now keeps it, a bot keeps its instructions,
 * and all that people have written stays, the names that they gave included.
 */
export function rewindWorld(world: World, past: PastWorld, { reason, whole }: RewindCommand): void {
  const then = whole ? past.opening : past.closing
  const domains = then.domains.map((domain, regent) => ({
    ...domain,
    orders: draftsOf(world, past, regent),
    instructions: withoutDeparted(world.state.domains.get(regent) ?? domain, then).instructions,
    phase: QUIET_PHASE,
  }))
  const redrawn = redrawnSince(then, world.state)
  const record = restatedRecord(then, world.state)
  const changes = redrawn.length > 0 ? undefined : changesBetween(publicRecordOf(world.state), record)
  world.announce({
    type: 'rewound',
    ...past.closing.now,
    epoch: world.state.epoch + 1,
    reason,
    ...(!whole && { kept: true }),
    ruleset: then.ruleset,
    ...(!isSame(then.options, world.state.options) && { options: then.options }),
    ...(redrawn.length > 0 && { redrawn }),
    ...(changes && { changesOnly: true }),
    ...(changes ?? record),
  })
  for (const [regent, domain] of domains) {
    const hidden = (then.presence.get(regent) ?? []).flatMap((id) =>
      provinceIn(then, id)
        .holdings.filter((holding) => holding.regent === regent && !isPublic(then, holding))
        .map((holding) => ({ in: id, holding })),
    )
    world.confide({ type: 'domain-restored', regent, domain, hidden })
  }
  if (then.options.armies === 'hidden') listUnits(world, then.regents.values())
  if (!isSame(then.secretEffects, world.state.secretEffects))
    world.record([], { type: 'secret-effects-restored', effects: then.secretEffects })
  if (!isSame(then.ancientLines, world.state.ancientLines))
    world.record([], { type: 'ancient-lines-placed', lines: then.ancientLines })
  sealComingDice(world)
  moveDeadline(world, null, 'step')
}

/** Makes a copy of a log, which stops while orders are open, a campaign of its own: new dice, and time to think again. */
export function forkWorld(world: World, name: string): void {
  world.announce({ type: 'campaign-forked', name, epoch: world.state.epoch + 1 })
  sealComingDice(world)
  for (const { id } of livingRegents(world.state)) setReadiness(world, id, false)
  windClock(world, 'step')
}
