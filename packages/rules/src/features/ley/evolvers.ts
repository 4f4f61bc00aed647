import type { LeyEvent } from '@leyline/events'
import type { LineName, RegentId } from '../../kernel/ids.ts'
import { compareAges, courseOf, isSameBorder, isSpan, type Line, type Span } from '../../world/line.ts'
import { unchanged, withDomain, type Evolvers, type WorldState } from '../../world/state.ts'

type Named = Readonly<{ regent: RegentId; name: LineName }>

function replacing(state: WorldState, { regent, name }: Named, replace: (line: Line) => readonly Line[]): WorldState {
  return withDomain(state, regent, ({ lines }) => ({
    lines: lines.flatMap((line) => (line.name === name ? replace(line) : [line])),
  }))
}

function withSpan(state: WorldState, named: Named, change: (span: Span) => Partial<Span>): WorldState {
  return replacing(state, named, (line) => [isSpan(line) ? { ...line, ...change(line) } : line])
}

export const leyEvolvers: Evolvers<LeyEvent> = {
  'line-forged': (state, { regent, line }) => withDomain(state, regent, ({ lines }) => ({ lines: [...lines, line] })),
  'line-inherited': (state, { regent, line }) =>
    withDomain(state, regent, ({ lines }) => ({ lines: [...lines, line].sort(compareAges) })),
  'line-extended': (state, event) =>
    withSpan(state, event, ({ stops }) => ({ path: event.path, stops: [...stops, event.stop] })),
  'line-sundered': (state, event) => replacing(state, event, () => event.remains),
  'line-reattached': (state, event) =>
    replacing(state, event, (line) => [
      isSpan(line) ? { ...line, joins: event.to } : { ...line, line: event.to ?? line.line },
    ]),
  'line-lost': (state, { regent, name, cause }) =>
    withDomain(state, regent, ({ lines, faded }) => {
      const traces =
        cause === 'faded' || cause === 'dissipated' ? lines.filter((line) => line.name === name).map(courseOf) : []
      return {
        lines: lines.filter((line) => line.name !== name),
        faded: [...faded, ...traces.map((path) => ({ path, when: state.now }))],
      }
    }),
  'lines-powered': (state, { regent, active }) =>
    withDomain(state, regent, ({ lines }) => ({
      lines: lines.map((line) => ({ ...line, active: active.includes(line.name) })),
    })),
  'line-deactivated': (state, event) => withSpan(state, event, () => ({ deactivatedUntil: event.until })),
  'line-reactivated': (state, event) => withSpan(state, event, () => ({ deactivatedUntil: null })),
  'line-guarded': (state, event) =>
    withSpan(state, event, ({ guards }) => ({
      guards: [...guards.filter(({ spell }) => spell !== event.guard.spell), event.guard],
    })),
  'guard-ended': (state, event) =>
    withSpan(state, event, ({ guards }) => ({ guards: guards.filter(({ spell }) => spell !== event.spell) })),
  'line-defended': unchanged,
  'ward-tripped': unchanged,
  'lines-sighted': (state, { regent, borders }) =>
    withDomain(state, regent, ({ sightings }) => ({
      sightings: [
        ...sightings.filter(({ between }) => !borders.some((border) => isSameBorder(border, between))),
        ...borders.map((between) => ({ between, when: state.now })),
      ],
    })),
  'loans-changed': (state, { regent, lent }) => withDomain(state, regent, () => ({ lent })),
  'borrowing-changed': (state, { regent, from, power }) =>
    withDomain(state, regent, ({ borrowed }) => ({
      borrowed: [...borrowed.filter((old) => old.from !== from), ...(power ? [power] : [])],
    })),
  'ancient-lines-placed': (state, { lines }) => ({ ...state, ancientLines: lines }),
  'ancient-line-revealed': (state, { regent, line }) =>
    withDomain(state, regent, ({ ancientLines }) => ({ ancientLines: [...ancientLines, line] })),
}
