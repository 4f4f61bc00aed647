import type { Claim, Settlement } from '@leyline/store'
import type { SendResult } from './transport.ts'

const FIRST_RETRY_MS = 10_000
const LONGEST_RETRY_MS = 3_600_000
const LONGEST_WAIT_MS = 24 * 3_600_000

/** What becomes of a channel and its notices after an attempt to send them. */
export function settlementOf({ channel, queued }: Claim, result: SendResult, paceMs: number, now: number): Settlement {
  const { count, failure, waitMs = 0 } = result
  const willRetry = failure?.remedy === 'retry'
  const backoff = willRetry ? Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** channel.failures) : 0
  return {
    done: willRetry ? [] : queued.slice(0, count).map(({ id }) => id),
    restsUntil: now + Math.max(paceMs, backoff, Math.min(waitMs, LONGEST_WAIT_MS)),
    failures: failure ? channel.failures + 1 : 0,
    error: failure?.reason ?? null,
    relayError: failure?.relayError,
    halted: failure?.remedy === 'halt',
  }
}
