import { timeStep } from '../features/clock/absence.ts'
import { weighLoyalty } from '../features/land/loyalty.ts'
import { updateOccupations } from '../features/land/occupation.ts'
import { advanceWorks } from '../features/land/works.ts'
import { endLeyEffects, payLeyUpkeep, rollDissipation } from '../features/ley/upkeep.ts'
import { endSpells } from '../features/magic/endings.ts'
import { collectGold } from '../features/maintenance/gold.ts'
import { collectRegency } from '../features/maintenance/regency.ts'
import { payUpkeep } from '../features/maintenance/upkeep.ts'
import { biddersOn } from '../features/orders/bidding.ts'
import { ordersFor, savedFor } from '../features/orders/saved.ts'
import { chargeTroubles, rollRandomEvent } from '../features/random-events/troubles.ts'
import { concludeTreaties, expireTreaties, payTribute } from '../features/treaties/honour.ts'
import { revealDice, sealDice, TURNS_AHEAD } from '../features/turn/dice-keys.ts'
import { rollInitiative } from '../features/turn/initiative.ts'
import { setReadiness } from '../features/turn/readiness.ts'
import { say } from '../features/turn/speech.ts'
import { pressSieges } from '../features/war/siege.ts'
import { wageWar } from '../features/war/war.ts'
import type { Phase, When } from '../kernel/calendar.ts'
import { compareIds, REFEREE, type RegentId } from '../kernel/ids.ts'
import { isRefusal, type Refusal } from '../kernel/refusal.ts'
import { livingRegents } from '../world/state.ts'
import type { World } from '../world/world.ts'
import { parseOrder } from './orders/parse.ts'
import { OrderQueue } from './orders/run.ts'
import { makeRuling } from './rulings/rule.ts'

function everyone(world: World): RegentId[] {
  return livingRegents(world.state)
    .map(({ id }) => id)
    .sort(compareIds)
}

/** Takes each step for every regent before the next step for any. */
function forEveryone(world: World, ...steps: ((world: World, regent: RegentId) => void)[]): void {
  const regents = everyone(world)
  for (const step of steps) for (const regent of regents) step(world, regent)
}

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
  for (const actor of everyone(world)) {
    const sight = world.sight(actor)
    for (const order of ordersFor(sight).map((written) => parseOrder(sight, written))) {
      const stakes = isRefusal(order) ? undefined : order.kind.stakes?.(order.values)
      for (const { regent, declaration } of stakes ? biddersOn(world, actor, stakes) : []) {
        world.confide({ type: 'action-declared', regent, declaration })
      }
    }
  }
  world.announce({ type: 'reactions-opened' })
  timeStep(world)
}

function resolveMaintenance(world: World): void {
  for (const regent of everyone(world)) new OrderQueue(world, regent).runRest()
  forEveryone(world, rollRandomEvent, collectRegency, collectGold, payUpkeep, payLeyUpkeep)
  payTribute(world)
  updateOccupations(world)
}

function resolveRound(world: World): void {
  const queues = new Map(everyone(world).map((regent) => [regent, new OrderQueue(world, regent)]))
  for (const queue of queues.values()) queue.runEarly()
  const initiative = rollInitiative(world)
  for (const regent of initiative) queues.get(regent)?.runRest()
  wageWar(world, initiative)
  forEveryone(world, endLeyEffects)
}

function resolveDissipation(world: World): void {
  forEveryone(world, rollDissipation)
  pressSieges(world)
  chargeTroubles(world)
  weighLoyalty(world)
  advanceWorks(world)
  endSpells(world)
  expireTreaties(world)
  forEveryone(world, endLeyEffects)
  updateOccupations(world)
  sealDice(world, world.state.now.turn + TURNS_AHEAD + 1)
}

const RESOLVERS: Record<Phase, (world: World) => void> = {
  maintenance: resolveMaintenance,
  'round-1': resolveRound,
  'round-2': resolveRound,
  'round-3': resolveRound,
  dissipation: resolveDissipation,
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
  concludeTreaties(world)
  RESOLVERS[phase](world)
  const refusal = applyAmendments(world)
  revealDice(world, players)
  world.announce({ type: 'phase-resolved', turn, phase })
  return refusal
}
