import type { IndexedHistory } from '@leyline/history'
import { auditSeal, sealsIn } from '@leyline/rules/dice'
import type { Phase, RegentId } from '@leyline/rules/kernel'

/** Whether a regent's dice were as sealed, in each phase of a turn that has rolls and can be checked yet. */
export function fairPhases(history: IndexedHistory, regent: RegentId, turn: number): Map<Phase, boolean> {
  const fair = new Map<Phase, boolean>()
  // A turn's dice are sealed as the one before last ends, or else as the campaign is founded.
  const spans = history.spansOf(turn - 2, turn - 1, turn)
  const entries = spans.flatMap(([from, to]) => history.between(from === history.first ? 1 : from, to))
  for (const seal of sealsIn(entries.map(({ event }) => event))) {
    if (seal.live || seal.roller !== regent || seal.turn !== turn || seal.rolls.length === 0) continue
    const { verdict } = auditSeal(seal)
    if (verdict !== 'sealed') fair.set(seal.phase, verdict === 'fair' && fair.get(seal.phase) !== false)
  }
  return fair
}
