import { editionOf } from '../editions/registry.ts'
import { timeStep } from '../features/clock/absence.ts'
import { biddersOn } from '../features/orders/bidding.ts'
import { targetsOf } from '../features/orders/realm-action.ts'
import { ordersFor, savedFor } from '../features/orders/saved.ts'
import { revealDice, sealDice, TURNS_AHEAD } from '../features/turn/dice-keys.ts'
import { setReadiness } from '../features/turn/readiness.ts'
import { say } from '../features/turn/speech.ts'
import type { When } from '../kernel/calendar.ts'
import { REFEREE } from '../kernel/ids.ts'
import { isRefusal, type Refusal } from '../kernel/refusal.ts'
import type { World } from '../world/world.ts'
import { parseOrder } from './orders/parse.ts'
import { everyone, playPhase } from './play.ts'
import { makeRuling } from './rulings/rule.ts'

export function openPhase(world: World, when: When): void {
  world.announce({ type: 'phase-opened', ...when })
  world.scenes.landChanged()
  for (const regent of everyone(world)) {
    if (savedFor(world.domain(regent), when)?.ready) setReadiness(world, regent, true)
  }
  if (when.phase !== 'dissipation') timeStep(world)
}

/** Shows each regent the actions that he may bid on. Fallbacks are not declared. */
export function declareActions(world: World): void {
  const { bids } = editionOf(world.state.ruleset)
  for (const actor of everyone(world)) {
    const sight = world.sight(actor)
    const declared = ordersFor(sight)
      .map((written) => parseOrder(sight, written))
      .flatMap((order) =>
        isRefusal(order) ? [] : targetsOf(order).flatMap((target) => order.kind.stakes?.(target) ?? []),
      )
    for (const { regent, declaration } of declared.flatMap((stakes) => biddersOn(world, bids, actor, stakes)))
      world.confide({ type: 'action-declared', regent, declaration })
  }
  world.announce({ type: 'reactions-opened' })
  timeStep(world)
}

function applyAmendments(world: World): Refusal | undefined {
  const { rulings, narratives } = world.state.review.amendments
  let refusal: Refusal | undefined
  for (const ruling of rulings) refusal ??= makeRuling(world, ruling)
  for (const narrative of narratives) refusal ??= say(world, REFEREE, narrative)
  return refusal
}

/** Only a referee's amendment can be refused, and a draft finds that out before anything is published. */
export function resolvePhase(world: World, { turn, phase }: When): Refusal | undefined {
  const players = everyone(world)
  playPhase(world, phase)
  if (phase === 'dissipation') sealDice(world, turn + TURNS_AHEAD + 1)
  const refusal = applyAmendments(world)
  revealDice(world, players)
  world.announce({ type: 'phase-resolved', turn, phase })
  return refusal
}
