import { deadlineAfter, millisecondsOf, scheduledAfter, stoppedAt } from '@leyline/rules/clock'
import { dateName } from '@leyline/rules/kernel'
import { capitalised } from '@leyline/rules/words'
import { openStep, type Game } from '@leyline/turn'
import ical, { ICalEventStatus, ICalEventTransparency, type ICalEventData } from 'ical-generator'
import type { StoredNotice } from './transport.ts'
import { oneLine } from './wording.ts'

const MOST_FORESEEN = 8
const REFRESH_SECONDS = 3600

interface DueTime {
  readonly at: number
  readonly title: string
  readonly status: ICalEventStatus
}

/** The open step's deadline, and those that a weekly schedule will set after it. A clock that stands still has none. */
export function dueTimes(game: Game): DueTime[] {
  const { clock, calendar, options } = game.state
  const { deadline, settings } = clock
  const step = openStep(game)
  if (!step || !deadline || stoppedAt(clock) !== null) return []
  const due =
    options.pace === 'season'
      ? 'Orders due for the season'
      : `${capitalised(step.step)} due for ${dateName(step, calendar)}`
  const open = { at: deadline.at, title: due, status: ICalEventStatus.CONFIRMED }
  if (settings.deadline === null) return [open]
  const closing = deadline.at + (millisecondsOf(settings.grace) ?? 0)
  const next = deadlineAfter(settings.deadline, closing, millisecondsOf(settings.notice) ?? 0)
  const later = scheduledAfter(settings.deadline, next - 1, MOST_FORESEEN)
  return [open, ...later.map((at) => ({ at, title: 'Deadline expected', status: ICalEventStatus.TENTATIVE }))]
}

/** A seat's deadlines as iCalendar. It tells nothing that the spectators will not also learn. */
export function calendarOf(
  key: string,
  times: readonly DueTime[],
  { campaignName, seatName, url }: Pick<StoredNotice, 'campaignName' | 'seatName' | 'url'>,
  now: number,
): string {
  const events = times.map(({ at, title, status }): ICalEventData => ({
    // An expected deadline keeps its id when it is set. One that is moved leaves the feed, and comes back as another.
    id: `${key}-${at}@leyline`,
    sequence: status === ICalEventStatus.CONFIRMED ? 1 : 0,
    stamp: new Date(now),
    start: new Date(at),
    summary: oneLine(`${campaignName}: ${title}`),
    description: oneLine(`For ${seatName}. A step closes sooner if everyone is ready.`),
    transparency: ICalEventTransparency.TRANSPARENT,
    status,
    url,
  }))
  const prodId = { company: 'Leyline', product: 'Deadlines' }
  // The library writes a calendar's own name without escaping it.
  const name = oneLine(campaignName).replace(/[\\;,]/g, '\\$&')
  return `${ical({ name, prodId, ttl: REFRESH_SECONDS, events }).toString()}\r\n`
}
