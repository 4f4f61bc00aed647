import { type Calendar, compareWhen, dateName, type Refusal, refuse, type When } from '@leyline/rules/kernel'
import type { OpenStep } from './game.ts'

/** Says why a command cannot be taken in the open step, if it cannot. A campaign that has ended has no step. */
export type Timing<C> = (open: OpenStep | null, command: C, calendar: Calendar | null) => Refusal | undefined

export const always: Timing<unknown> = () => undefined

export function whilePlaying<C>(
  check?: (open: OpenStep, command: C, calendar: Calendar | null) => Refusal | undefined,
): Timing<C> {
  return (open, command, calendar) =>
    open ? check?.(open, command, calendar) : refuse('phase-over', 'The campaign has ended.')
}

export function notYet(open: OpenStep, when: When, calendar: Calendar | null): Refusal | undefined {
  return compareWhen(when, open) > 0
    ? refuse('too-early', `It is still ${dateName(open, calendar)}, and ${dateName(when, calendar)} has not begun.`)
    : undefined
}

export function outOfStep(
  open: OpenStep,
  when: When,
  step: OpenStep['step'],
  calendar: Calendar | null,
): Refusal | undefined {
  if (compareWhen(when, open) < 0)
    return refuse('phase-over', `It is now ${dateName(open, calendar)}, and ${dateName(when, calendar)} is over.`)
  const early = notYet(open, when, calendar)
  if (early || step === open.step) return early
  if (step === 'orders') return refuse('phase-over', `The orders for ${dateName(open, calendar)} are closed.`)
  return refuse(
    'wrong-step',
    step === 'review' ? 'No phase is under review.' : `No bids are being taken in ${dateName(open, calendar)} now.`,
  )
}

/** In that step of the phase that the command names. */
export function inStep(step: OpenStep['step']): Timing<When> {
  return whilePlaying((open, when, calendar) => outOfStep(open, when, step, calendar))
}

/** For any phase whose orders have yet to close, so that they can be saved ahead. */
export const untilOrdersClose: Timing<When> = whilePlaying((open, when, calendar) =>
  compareWhen(when, open) > 0 ? undefined : outOfStep(open, when, 'orders', calendar),
)

export const outsideReview: Timing<unknown> = whilePlaying(({ step }) =>
  step === 'review' ? refuse('wrong-step', 'Treaties wait until the referee has published this phase.') : undefined,
)
