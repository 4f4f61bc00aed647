import type { Command } from '@leyline/campaign'
import { type Calendar, dateName, type Viewer } from '@leyline/rules/kernel'
import { capitalised, listed, spaced } from '@leyline/rules/words'

const LONGEST_EXCERPT = 60

function excerpt(text: string): string {
  const letters = [...text.trim().replace(/\s+/g, ' ')]
  return `“${letters.slice(0, LONGEST_EXCERPT).join('')}${letters.length > LONGEST_EXCERPT ? '…' : ''}”`
}

/** Enough of a command for its writer to know it again. */
export function describeCommand(
  command: Command,
  nameOf: (viewer: Viewer) => string,
  calendar: Calendar | null,
): string {
  switch (command.type) {
    case 'orders':
      return `${command.for === undefined ? 'Your orders' : `The orders of ${nameOf(command.for)}`} for ${dateName(command, calendar)}${command.ready ? ', and that you are ready' : ''}`
    case 'bid':
      return `Your bids for ${dateName(command, calendar)}`
    case 'say':
      if (command.ooc) return `Out of character: ${excerpt(command.text)}`
      return `${command.to === 'all' ? 'A proclamation' : `A letter to ${listed(command.to.map(nameOf))}`}: ${excerpt(command.text)}`
    case 'offer':
      return `An offer to ${nameOf(command.to)}: ${excerpt(command.title)}`
    case 'treaty':
      return `${capitalised(command.act)} the treaty of ${nameOf(command.from)} and ${nameOf(command.to)}`
    case 'describe':
      return `The page of a ${command.about.kind}: ${excerpt(command.description || (command.name ?? ''))}`
    case 'note':
      return `A note on a ${command.about.kind}: ${excerpt(command.text)}`
    case 'annal':
      return `An entry in the history of ${command.year}: ${excerpt(command.text)}`
    case 'gazette':
      return `The gazette: ${excerpt(command.headline || command.lead)}`
    case 'calendar':
      return 'The calendar'
    case 'act':
      return `${nameOf(command.by)}: ${spaced(command.do)}`
    case 'direct':
      return capitalised(spaced(command.do))
    case 'ruling':
      return `A ruling: ${spaced(command.ruling.do)}`
    case 'seat':
      return `A change of who plays ${nameOf(command.regent)}`
    case 'instruct':
      return `Instructions for the bot of ${nameOf(command.regent)}`
    case 'hand-back':
      return `Leave ${dateName(command, calendar)} to the bot of ${nameOf(command.regent)}`
    case 'dismiss':
      return command.undo ? 'Bring back what left the inbox' : 'Dismiss from the inbox'
    case 'resolve':
      return `Close ${dateName(command, calendar)}`
    case 'review':
      return `An amendment to ${dateName(command, calendar)}`
    case 'publish':
      return `Publish ${dateName(command, calendar)}`
    case 'rewind':
      return `Rewind to ${dateName(command, calendar)}`
    case 'end':
      return command.archive ? 'Open the archive' : 'End the campaign'
    case 'clock':
      return 'The clock’s settings'
    case 'pause':
    case 'resume':
      return `${capitalised(command.type)} the clock`
    case 'extend':
      return `Extend the deadline by ${command.time}`
  }
}
