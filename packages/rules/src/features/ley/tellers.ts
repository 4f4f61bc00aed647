import type { LeyEvent } from '@leyline/events'
import { dateName } from '../../kernel/calendar.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { counted, listed, spaced } from '../../kernel/words.ts'
import { endsOf, isSpan, type Border, type LineLoss } from '../../world/line.ts'
import { score } from '../chronicle/figures.ts'
import type { TaleWriter, Tellers } from '../chronicle/tale.ts'

type Named = Pick<Extract<LeyEvent, { type: 'line-lost' }>, 'regent' | 'name'>

const LOSSES: Record<LineLoss, string> = {
  faded: 'fades, unpaid',
  dissipated: 'dissipates after a season without power',
  'source-lost': 'vanishes with its source',
  unfed: 'dissipates, cut off from every source',
  unhooked: 'vanishes with the line beneath it',
  bequeathed: 'passes on with its source',
  ruling: 'is removed by the referee',
}

const GUARD_ENDINGS = { expired: 'runs out', dispelled: 'is dispelled', sprung: 'is sprung' }

function lineOf({ regent, name }: Named, { who }: TaleWriter): string {
  return `${who(regent)}’s line “${name}”`
}

function course(path: readonly ProvinceId[], { where }: TaleWriter): string {
  const inner = path.slice(1, -1)
  const ends = `from ${endsOf(path).map(where).join(' to ')}`
  return inner.length > 0 ? `${ends} by way of ${listed(inner.map(where))}` : ends
}

function between([a, b]: Border, { where }: TaleWriter): string {
  return `between ${where(a)} and ${where(b)}`
}

export const leyTellers: Tellers<LeyEvent> = {
  'line-forged': ({ regent, line }, s) =>
    isSpan(line)
      ? s.news(`${s.who(regent)} forges the ley line “${line.name}” ${course(line.path, s)}`)
      : s.news(`${s.who(regent)} hooks up ${s.where(line.at)} to the line “${line.line}”`),
  'line-inherited': ({ regent, line, from }, s) =>
    s.news(`${s.who(regent)} inherits the line “${line.name}” from ${s.who(from)}`),
  'line-extended': (event, s) => s.news(`${lineOf(event, s)} now runs ${course(event.path, s)}`),
  'line-sundered': (event, s) =>
    s.news(
      `${lineOf(event, s)} is sundered ${between(event.between, s)}.`,
      event.remains.length > 0
        ? `What is left runs ${listed(event.remains.map(({ path }) => course(path, s)))}`
        : 'Nothing is left of it',
    ),
  'line-reattached': (event, s) =>
    s.aside(lineOf(event, s), event.to === null ? 'no longer joins another' : `is now attached to “${event.to}”`),
  'line-lost': (event, s) => s.news(lineOf(event, s), LOSSES[event.cause]),
  'lines-powered': ({ regent, active }, s) =>
    s.aside(`${s.who(regent)} powers`, listed(active.map((name) => `“${name}”`)) || 'no lines'),
  'line-deactivated': (event, s) =>
    s.news(`${lineOf(event, s)} goes dead until the end of ${dateName(event.until, s.state.calendar)}`),
  'line-reactivated': (event, s) => s.news(`${lineOf(event, s)} comes back to life`),
  'line-guarded': (event, s) => s.news(`The spell ${spaced(event.guard.spell)} now guards ${lineOf(event, s)}`),
  'guard-ended': (event, s) =>
    s.news(`The spell ${spaced(event.spell)} on ${lineOf(event, s)} ${GUARD_ENDINGS[event.cause]}`),
  'line-defended': (event, s) =>
    s.news(
      `The protection on ${lineOf(event, s)}`,
      event.check.total >= event.check.target ? 'turns an attack aside' : 'gives way to an attack',
      score(event.check),
    ),
  'ward-tripped': (event, s) => s.news(`A ward warns that ${s.who(event.by)} has ${event.how} ${lineOf(event, s)}`),
  'lines-sighted': ({ regent, in: id, borders }, s) =>
    borders.length > 0
      ? s.news(`${s.who(regent)} sights a ley line ${listed(borders.map((border) => between(border, s)))}`)
      : s.news(`${s.who(regent)} finds no rival’s line around ${s.where(id)}`),
  'loans-changed': ({ regent, lent }, s) =>
    lent.length > 0
      ? s.aside(`${s.who(regent)} has power on loan to ${listed(new Set(lent.map(({ to }) => s.who(to))))}`)
      : s.aside(`${s.who(regent)} has no more power on loan`),
  'borrowing-changed': ({ regent, from, power }, s) =>
    power
      ? s.news(
          `${s.who(regent)} has the use of ${counted(power.sources.length, 'source')} and`,
          `${counted(power.conduits.length, 'line')} of ${s.who(from)} until the end of ${dateName(power.until, s.state.calendar)}`,
        )
      : s.news(`The ley link from ${s.who(from)} to ${s.who(regent)} ends`),
  'ancient-lines-placed': ({ lines }, s) => s.aside(`The land hides ${counted(lines.length, 'ancient line')}`),
  'ancient-line-revealed': ({ regent, line }, s) =>
    s.news(`${s.who(regent)} discovers the ancient line “${line.name}”, ${course(line.path, s)}`),
}
