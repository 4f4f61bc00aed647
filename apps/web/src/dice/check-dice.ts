import {
  auditSeal,
  isFoul,
  SealReader,
  type AuditedSeal,
  type DiceVerdict,
  type Roll,
  type Seal,
} from '@leyline/rules/dice'
import type { HistoryView } from '../history/history-view.ts'

const SEALS_AT_ONCE = 50
/** Of the seals that are in order, only this many of the latest are kept to be shown. */
const MOST_LISTED = 2000

export interface DiceFindings {
  readonly foul: AuditedSeal[]
  /** Oldest first. */
  readonly sound: AuditedSeal[]
  readonly rolls: Partial<Record<DiceVerdict, number>>
  /** The rolls whose results the referee set aside. */
  readonly overruled: WeakSet<Roll>
}

/** Checks every roll up to the moment shown, a chapter at a time, and gives the page time to breathe. */
export async function checkDice(view: HistoryView, signal: AbortSignal): Promise<DiceFindings> {
  const findings: DiceFindings = { foul: [], sound: [], rolls: {}, overruled: new WeakSet() }
  const audit = async (seals: readonly Seal[]): Promise<void> => {
    for (const [index, seal] of seals.entries()) {
      const audited = auditSeal(seal)
      const { verdict, rolls } = audited
      findings.rolls[verdict] = (findings.rolls[verdict] ?? 0) + rolls.length
      if (isFoul(audited)) findings.foul.push(audited)
      else if (rolls.length > 0) findings.sound.push(audited)
      if ((index + 1) % SEALS_AT_ONCE === 0) await new Promise((resume) => setTimeout(resume))
    }
    findings.sound.splice(0, Math.max(0, findings.sound.length - MOST_LISTED))
  }

  const reader = new SealReader()
  const ends = [...view.history.checkpoints.filter((n) => n < view.moment), view.moment]
  for (const [index, end] of ends.entries()) {
    if (signal.aborted) break
    for (const { event } of await view.fetch((history) => history.between((ends[index - 1] ?? 0) + 1, end))) {
      reader.add(event)
      if (event.type === 'order-resolved' && event.overridden && event.check) findings.overruled.add(event.check.roll)
    }
    await audit(index + 1 < ends.length ? reader.takeOpened() : reader.takeAll())
  }
  return findings
}
