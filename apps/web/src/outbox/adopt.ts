import { QUEUED_ACT, UNSAVED_ORDERS } from '../storage/contents.ts'
import { read, readAll, remove } from '../storage/local.ts'
import type { Outgoing } from './outgoing.ts'

/** Release 0.1.0 kept a seat's unsent orders in one place, and each mage's unsent acts in another. */
export function adoptUnsent(campaign: string, seat: string, keep: (outgoing: Outgoing) => void): void {
  for (const [name, { act, refusal }] of readAll(
    `outbox/${JSON.stringify([campaign, seat]).slice(0, -1)},`,
    QUEUED_ACT,
  )) {
    keep({ command: act, queuedAt: act.at, sent: true, refusal })
    remove(name)
  }
  const name = JSON.stringify([campaign, seat, seat, 'unsaved-orders'])
  const pages = read(name, UNSAVED_ORDERS)
  for (const [queuedAt, { refusal, ...page }] of pages?.entries() ?? [])
    keep({ command: { type: 'orders', ...page }, queuedAt, sent: true, refusal: refusal ?? undefined })
  if (pages) remove(name)
}
