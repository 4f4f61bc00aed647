import { moveDeadline, windClock } from '../features/clock/deadlines.ts'
import { audienceOf } from '../features/holdings/hidden-sources.ts'
import { sealComingDice } from '../features/turn/dice-keys.ts'
import { setReadiness } from '../features/turn/readiness.ts'
import type { Holding, Province, ProvinceStanding } from '../world/province.ts'
import { domainIn, livingRegents, provinceIn, type WorldState } from '../world/state.ts'
import type { World } from '../world/world.ts'

function standingOf({
  realm: _realm,
  at: _at,
  shape: _shape,
  borders: _borders,
  sea: _sea,
  ...standing
}: Province): ProvinceStanding {
  return standing
}

/**
 * Restates a past phase's opening as new events, so that no stream is rewritten. Its orders come back as drafts, and
 * its dice are new. Whoever holds each seat now keeps it.
 */
export function rewindWorld(world: World, opening: WorldState, closing: WorldState, reason: string): void {
  const isHidden = (holding: Holding): boolean => audienceOf(opening, holding) !== 'all'
  world.announce({
    type: 'rewound',
    ...closing.now,
    epoch: world.state.epoch + 1,
    reason,
    ruleset: opening.ruleset,
    provinces: [...opening.provinces.values()].map((land) => ({
      ...standingOf(land),
      holdings: land.holdings.filter((held) => !isHidden(held)),
    })),
    regents: [...opening.regents.values()].map((regent) => ({ ...regent, bot: world.regent(regent.id).bot })),
  })
  for (const [regent, domain] of opening.domains) {
    const orders = domainIn(closing, regent).orders.map((saved) => ({ ...saved, ready: false }))
    const hidden = (opening.presence.get(regent) ?? []).flatMap((id) =>
      provinceIn(opening, id)
        .holdings.filter((holding) => holding.regent === regent && isHidden(holding))
        .map((holding) => ({ in: id, holding })),
    )
    world.confide({ type: 'domain-restored', regent, domain: { ...domain, orders }, hidden })
  }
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
