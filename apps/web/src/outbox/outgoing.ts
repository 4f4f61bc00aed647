import type { Command, CommandOf } from '@leyline/campaign'
import type { CommandHeader } from '@leyline/protocol'
import type { ActCommand } from '@leyline/scenes'
import type { TakenDraft } from '../storage/local.ts'

/** A command that the server has not accepted: it is on its way, or was turned down. */
export interface Outgoing {
  /** Its id keeps it from acting twice, however often it is sent. */
  readonly command: Command & CommandHeader
  /** Its place in the queue. */
  readonly queuedAt: number
  /** It has been on the wire, so the server may have it, and it cannot be cancelled. */
  readonly sent?: boolean
  /** Why it is not being sent. It then stays until its writer has seen this. */
  readonly refusal?: string | undefined
  /** What its form held. Null once that is back in the form. */
  readonly draft?: TakenDraft | null | undefined
}

export function isWaiting({ refusal }: Outgoing): boolean {
  return refusal === undefined
}

/** A set of orders is the whole of its phase's, so it takes the place of any earlier one. */
export function supersedes(later: Command, earlier: Command): boolean {
  return (
    later.type === 'orders' &&
    earlier.type === 'orders' &&
    later.for === earlier.for &&
    later.turn === earlier.turn &&
    later.phase === earlier.phase
  )
}

export function isRepeat(later: Command, earlier: Command): boolean {
  const [one, other] = [later, earlier].map((command) => JSON.stringify({ ...command, id: undefined }))
  return one === other
}

/** An act, as release 0.1.0 queued it. */
export interface OldAct {
  readonly act: ActCommand & { readonly id: string; readonly at: number }
  readonly refusal?: string
}

/** A set of orders, as release 0.1.0 queued it. */
export interface OldOrders extends Omit<CommandOf<'orders'>, 'type'> {
  readonly id: string
  readonly epoch: number
  readonly refusal: string | null
}
