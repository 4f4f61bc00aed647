import type { GameEvent } from '@leyline/events'
import { moveDeadline } from '../features/clock/deadlines.ts'
import { forbid, type Refusal } from '../kernel/refusal.ts'
import { MOST_AMENDMENTS, revised, type Amendments, type Revision } from '../world/review.ts'
import type { World } from '../world/world.ts'
import { resolvePhase } from './phases.ts'

const BOOKKEEPING: readonly GameEvent['type'][] = ['dice-sealed', 'dice-revealed', 'phase-resolved']

function idleOverride(trial: World, { overrides }: Amendments): Refusal | undefined {
  const runs = trial.entries.flatMap(({ event }) =>
    event.type === 'order-resolved' || event.type === 'order-voided' ? [event] : [],
  )
  // A fallback's override may lie idle, since another override can spare it from running.
  const idle = overrides.find(
    ({ regent, place }) => !runs.some((run) => run.regent === regent && run.place === place.split('/')[0]),
  )
  return idle && forbid(`${idle.regent} has no order ${idle.place} to override.`)
}

/** Resolves the phase on the side, with the dice that publishing will use, and shows the referee alone what comes of it. */
export function draftOutcome(world: World): Refusal | undefined {
  const trial = world.trial()
  const refusal = resolvePhase(trial, world.state.now) ?? idleOverride(trial, world.state.review.amendments)
  const draft = trial.entries.filter(({ event }) => !BOOKKEEPING.includes(event.type))
  world.record([], { type: 'outcome-drafted', draft, problem: refusal?.message ?? null })
  return refusal
}

export function openReview(world: World): void {
  if (world.state.options.pace === 'round') moveDeadline(world, null, 'step')
  draftOutcome(world)
  world.announce({ type: 'review-opened' })
}

export function amendReview(world: World, revision: Revision): Refusal | undefined {
  const amendments = revised(world.state.review.amendments, revision)
  if (Object.values(amendments).some(({ length }) => length > MOST_AMENDMENTS))
    return forbid(`A review holds at most ${MOST_AMENDMENTS} amendments of each kind.`)
  world.record([], { type: 'review-amended', amendments })
  return draftOutcome(world)
}

export function publish(world: World): Refusal | undefined {
  const { problem } = world.state.review
  if (problem !== null) return forbid(`The draft cannot be published. ${problem}`)
  world.announce({ type: 'review-closed' })
  return undefined
}
