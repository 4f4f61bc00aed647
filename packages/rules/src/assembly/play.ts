import { editionOf } from '../editions/registry.ts'
import { expireEffects } from '../features/effects/lasting.ts'
import { collectYields } from '../features/homebrew/yields.ts'
import { lookAround } from '../features/intrigue/lookout.ts'
import { updateOccupations } from '../features/land/occupation.ts'
import { endLeyEffects, payLeyUpkeep, rollDissipation } from '../features/ley/upkeep.ts'
import { endSpells } from '../features/magic/endings.ts'
import { collectGold } from '../features/maintenance/gold.ts'
import { collectRegency } from '../features/maintenance/regency.ts'
import { payUpkeep } from '../features/maintenance/upkeep.ts'
import { chargeTroubles, rollRandomEvent } from '../features/random-events/troubles.ts'
import { concludeTreaties, expireTreaties, payTribute } from '../features/treaties/honour.ts'
import { rollInitiative } from '../features/turn/initiative.ts'
import { pressSieges } from '../features/war/siege.ts'
import { wageWar } from '../features/war/war.ts'
import type { Phase } from '../kernel/calendar.ts'
import { compareIds, type RegentId } from '../kernel/ids.ts'
import { livingRegents } from '../world/state.ts'
import type { World } from '../world/world.ts'
import { OrderQueue } from './orders/run.ts'

/** The regents whose domains a phase is played for. */
type Players = (world: World) => RegentId[]

export function everyone(world: World): RegentId[] {
  return livingRegents(world.state)
    .map(({ id }) => id)
    .sort(compareIds)
}

/** Takes each step for every regent before the next step for any. */
function forEach(world: World, regents: RegentId[], ...steps: ((world: World, regent: RegentId) => void)[]): void {
  for (const step of steps) for (const regent of regents) step(world, regent)
}

function playMaintenance(world: World, players: Players): void {
  for (const regent of players(world)) new OrderQueue(world, regent).runRest()
  const { regency, income, upkeep } = editionOf(world.state.ruleset)
  forEach(
    world,
    players(world),
    rollRandomEvent,
    (_, regent) => collectRegency(world, regency, regent),
    (_, regent) => collectGold(world, income, regent),
    collectYields,
    (_, regent) => payUpkeep(world, upkeep, regent),
    payLeyUpkeep,
  )
  payTribute(world)
  updateOccupations(world)
}

function playRound(world: World, players: Players): void {
  const opening = world.state
  const queues = new Map(players(world).map((regent) => [regent, new OrderQueue(world, regent)]))
  for (const queue of queues.values()) queue.runEarly()
  const initiative = rollInitiative(world, editionOf(world.state.ruleset).initiative)
  for (const regent of initiative) queues.get(regent)?.runRest()
  wageWar(world, initiative, opening)
  forEach(world, players(world), endLeyEffects)
}

function playDissipation(world: World, players: Players): void {
  forEach(world, players(world), rollDissipation)
  pressSieges(world)
  chargeTroubles(world)
  editionOf(world.state.ruleset).endSeason(world)
  endSpells(world)
  expireTreaties(world)
  forEach(world, players(world), endLeyEffects, expireEffects)
  updateOccupations(world)
}

const PLAYS: Record<Phase, (world: World, players: Players) => void> = {
  maintenance: playMaintenance,
  'round-1': playRound,
  'round-2': playRound,
  'round-3': playRound,
  dissipation: playDissipation,
}

/** All that the rules do in a phase. */
export function playPhase(world: World, phase: Phase, players: Players = everyone): void {
  concludeTreaties(world)
  PLAYS[phase](world, players)
  lookAround(world)
}
