import type { CampaignWorld, State } from '@leyline/campaign'
import type { Entry } from '@leyline/events'
import { creditOrders } from '@leyline/rules/clock'
import { openReview, redraft } from '@leyline/rules/desk'
import { declareActions, openPhase, resolvePhase } from '@leyline/rules/turn'
import { livingRegents } from '@leyline/rules/world'
import type { Game } from './game.ts'
import { moved, currentStep, type CurrentStep, type Position } from './position.ts'

/** What an accepted command comes to: the entries to store, and the game once they are. */
export interface Outcome {
  readonly game: Game
  readonly entries: readonly Entry[]
  readonly warnings: readonly string[]
}

export function closeStep(world: CampaignWorld, step: 'orders' | 'reactions'): void {
  if (step === 'orders') creditOrders(world)
  world.announce({ type: step === 'orders' ? 'orders-closed' : 'reactions-closed' })
}

/** Bots are always ready, so a campaign of bots alone waits for its referee rather than running for ever. */
function isEveryoneReady(state: State): boolean {
  return state.waiting.isEmpty() && livingRegents(state).some(({ bot }) => bot === null)
}

/** Does what the machine's step calls for. A step that waits for people does nothing until all are ready. */
function work(world: CampaignWorld, { step, ...when }: CurrentStep): void {
  if (step === 'opening') openPhase(world, when)
  else if (step === 'declaring') declareActions(world)
  else if (step === 'drafting') openReview(world)
  else if (step === 'resolving') resolvePhase(world, when)
  else if (step === 'review') redraft(world)
  else if (isEveryoneReady(world.state)) closeStep(world, step)
}

/** Feeds the machine what has been recorded, and lets it call on the rules until it must wait for someone. */
export function drive(world: CampaignWorld, from: Position, warnings: readonly string[] = []): Outcome {
  let position = from
  for (let fed = 0; fed < world.entries.length;) {
    for (const { event } of world.entries.slice(fed)) position = moved(position, event)
    fed = world.entries.length
    const place = currentStep(position)
    if (place) work(world, place)
  }
  return { game: { state: world.state, position }, entries: world.entries, warnings }
}
