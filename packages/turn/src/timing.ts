import { compareWhen, dateName, refuse, type Refusal, type When } from '@leyline/rules/kernel'
import type { OpenStep } from './game.ts'

/** Says why a command cannot be taken in the open step, if it cannot. A campaign that has ended has no step. */
export type Timing<C> = (open: OpenStep | null, command: C) => Refusal | undefined

export const always: Timing<unknown> = () => undefined

export function whilePlaying<C>(check?: (open: OpenStep, command: C) => Refusal | undefined): Timing<C> {
  return (open, command) => (open ? check?.(open, command) : refuse('phase-over', 'The campaign has ended.'))
}

export function notYet(open: OpenStep, when: When): Refusal | undefined {
  return compareWhen(when, open) > 0
    ? refuse('too-early', `It is still ${dateName(open)}, and ${dateName(when)} has not begun.`)
    : undefined
}

export function outOfStep(open: OpenStep, when: When, step: OpenStep['step']): Refusal | undefined {
  if (compareWhen(when, open) < 0)
    return refuse('phase-over', `It is now ${dateName(open)}, and ${dateName(when)} is over.`)
  const early = notYet(open, when)
  if (early || step === open.step) return early
  if (step === 'orders') return refuse('phase-over', `The orders for ${dateName(open)} are closed.`)
  return refuse(
    'wrong-step',
    step === 'review' ? 'No phase is under review.' : `No bids are being taken in ${dateName(open)} now.`,
  )
}

/** In that step of the phase that the command names. */
export function inStep(step: OpenStep['step']): Timing<When> {
  return whilePlaying((open, when) => outOfStep(open, when, step))
}

/** For any phase whose orders have yet to close, so that they can be saved ahead. */
export const untilOrdersClose: Timing<When> = whilePlaying((open, when) =>
  compareWhen(when, open) > 0 ? undefined : outOfStep(open, when, 'orders'),
)

export const outsideReview: Timing<unknown> = whilePlaying(({ step }) =>
  step === 'review' ? refuse('wrong-step', 'Treaties wait until the referee has published this phase.') : undefined,
)
