import type { Summary } from '@leyline/campaign'
import { SPECTATOR, type Viewer } from '@leyline/rules/kernel'
import { capitalised, counted } from '@leyline/rules/words'
import { isAtDesk } from '../campaign/seating.ts'

export interface SeatDuty {
  readonly date: string
  readonly task: string
  /** Whether the table is waiting for this seat. */
  readonly owed: boolean
  readonly deadline: Date | null
}

function taskOf({ regents, ended, reviewing, paused }: Summary, seat: Viewer): Pick<SeatDuty, 'task' | 'owed'> {
  const all = new Map(Object.entries(regents))
  const me = all.get(seat)
  const awaited = [...all.values()].filter(({ ready, dead }) => !ready && !dead).length
  if (ended) return { task: 'The campaign has ended', owed: false }
  if (me?.dead) return { task: 'Your regent is dead', owed: false }
  if (reviewing && isAtDesk(seat)) return { task: 'The outcome awaits your review', owed: true }
  if (reviewing) return { task: 'The referee is reviewing', owed: false }
  if (me?.minded) return { task: 'A bot is minding your realm', owed: paused }
  if (me && !me.ready) return { task: 'Your move', owed: true }
  if (all.size === 0) return { task: 'Nothing is due', owed: false }
  if (isAtDesk(seat)) {
    const matters = [...all.values()].flatMap((regent) => regent.matters ?? []).length
    if (awaited === 0) return { task: 'The table is waiting for you', owed: true }
    if (matters > 0) return { task: `${counted(matters, 'matter')} to rule on`, owed: true }
  }
  const waiting = `waiting for ${awaited === 0 ? 'the referee' : counted(awaited, 'regent')}`
  return { task: me ? `You are ready, and ${waiting}` : capitalised(waiting), owed: false }
}

/** What a seat owes and by when, from its own summary. */
export function dutyOf(summary: Summary, seat: Viewer): SeatDuty {
  const { deadline, paused, ended, reviewing } = summary
  // A spectator owes nothing, and may be kept behind a deadline that is long past.
  const isRunning = !paused && !ended && !reviewing && seat !== SPECTATOR
  return {
    ...taskOf(summary, seat),
    date: `${summary.date}${paused ? ' (paused)' : ''}`,
    deadline: deadline !== null && isRunning ? new Date(deadline) : null,
  }
}
