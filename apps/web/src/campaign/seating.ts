import type { View } from '@leyline/client'
import { ARCHIVE, ASSISTANT, REFEREE, SPECTATOR, type Viewer } from '@leyline/rules/kernel'

/** Whether a seat is the referee's or an assistant's. */
export function isAtDesk(seat: Viewer): boolean {
  return seat === REFEREE || seat.startsWith(ASSISTANT)
}

/** The wanted seat itself if this browser holds it, and otherwise a held one that may look through it. */
export function viewFrom(held: readonly Viewer[], wanted: Viewer): View {
  if (held.includes(wanted)) return { seat: wanted }
  // A spectator's seat comes last, since it may be kept behind.
  const anyone = wanted === ARCHIVE ? (held.find((seat) => seat !== SPECTATOR) ?? held[0]) : undefined
  const seat = held.includes(REFEREE) ? REFEREE : (held.find(isAtDesk) ?? anyone)
  return seat === undefined ? { seat: wanted } : { seat, as: wanted }
}
