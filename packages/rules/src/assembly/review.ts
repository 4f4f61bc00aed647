import type { GameEvent, OutcomeDrafted } from '@leyline/events'
import { holdDeadline, releaseDeadline } from '../features/clock/deadlines.ts'
import type { PublishCommand } from '../features/desk/commands.ts'
import { forbid, type Refusal } from '../kernel/refusal.ts'
import { isSame } from '../kernel/same.ts'
import { MOST_AMENDMENTS, NO_AMENDMENTS, revised, type Amendments, type Revision } from '../world/review.ts'
import type { World } from '../world/world.ts'
import { resolvePhase } from './phases.ts'

const BOOKKEEPING: readonly GameEvent['type'][] = ['dice-sealed', 'dice-revealed', 'phase-resolved']
/** A decision that ends in one of these has just drafted the outcome, or is only words. */
const LEAVES_THE_DRAFT: readonly GameEvent['type'][] = ['review-opened', 'outcome-drafted', 'said', 'note-written']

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

function idleResult(trial: World, { battles }: Amendments): Refusal | undefined {
  const ruled = trial.entries.flatMap(({ event }) => (event.type === 'battle-fought' && event.ruled ? [event] : []))
  const idle = battles.find(
    (result) =>
      !ruled.some(
        ({ in: id, move = 1, atSea = false }) => id === result.in && move === result.move && atSea === result.atSea,
      ),
  )
  return (
    idle &&
    forbid(
      `No battle ${idle.atSea ? 'off' : 'in'} ${trial.where(idle.in)} in war move ${idle.move} fits this result. Its victor and its units must take part, and some of the victor’s side must survive.`,
    )
  )
}

/** Resolves the phase on the side, with the dice that publishing will use. */
function tryOutcome(world: World): { outcome: OutcomeDrafted; refusal: Refusal | undefined } {
  const trial = world.trial()
  const { amendments } = world.state.review
  const refusal =
    resolvePhase(trial, world.state.now) ?? idleOverride(trial, amendments) ?? idleResult(trial, amendments)
  const draft = trial.entries.filter(({ event }) => !BOOKKEEPING.includes(event.type))
  return { outcome: { type: 'outcome-drafted', draft, problem: refusal?.message ?? null }, refusal }
}

/** Shows the referee alone what would come of the phase. */
export function draftOutcome(world: World): Refusal | undefined {
  const { outcome, refusal } = tryOutcome(world)
  world.record([], outcome)
  return refusal
}

/** Keeps the draft true to whatever has happened during the review, such as a change of seat or an act in a scene. */
export function redraft(world: World): void {
  const last = world.entries.at(-1)?.event.type
  if (last === undefined || LEAVES_THE_DRAFT.includes(last)) return
  const { outcome } = tryOutcome(world)
  const { draft, problem } = world.state.review
  if (!isSame([outcome.draft, outcome.problem], [draft, problem])) world.record([], outcome)
}

export function openReview(world: World): void {
  holdDeadline(world)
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

export function publish(world: World, { draft, narratives = [] }: Partial<PublishCommand> = {}): Refusal | undefined {
  const { problem, drafts } = world.state.review
  if (problem !== null) return forbid(`The draft cannot be published. ${problem}`)
  if (draft !== undefined && draft !== drafts)
    return forbid('The draft has changed since you read it. Read it again, and then publish.')
  const refusal = narratives.length > 0 ? amendReview(world, { ...NO_AMENDMENTS, narratives }) : undefined
  if (refusal) return refusal
  releaseDeadline(world)
  world.announce({ type: 'review-closed' })
  return undefined
}
