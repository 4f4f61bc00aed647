import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { lineName, provinceId, regentId as regent, spellId, when } from '../records/basics.ts'
import { check } from '../records/dice.ts'
import { ancientLine, border, borrowedPower, guard, line, loan, path, span } from '../records/ley.ts'

const named = { regent, name: lineName }

export const leyEvents = [
  event('line-forged', 'A new line or hook-up', { regent, line }),
  event('line-inherited', 'A line passes on with its source', { regent, line, from: regent }),
  event('line-extended', 'A line has this longer path, and its old end stays a tap', {
    ...named,
    path,
    stop: provinceId,
  }),
  event('line-sundered', 'A line is cut at a border, and these pieces remain', {
    ...named,
    between: border,
    remains: z.array(span),
  }),
  event('line-reattached', 'A hook-up or a joined line now sits on another piece of its line, or on none', {
    ...named,
    to: lineName.nullable(),
  }),
  event('line-lost', 'A line is gone. One that faded or dissipated is easier to forge again', {
    ...named,
    cause: z.enum(['faded', 'dissipated', 'source-lost', 'unfed', 'unhooked', 'bequeathed', 'ruling']),
  }),
  event('lines-powered', 'The lines that are active for the turn', { regent, active: z.array(lineName) }),
  event('line-deactivated', 'A rival’s spell stills a line', { ...named, until: when }),
  event('line-reactivated', 'A deactivated line works again', named),
  event('line-guarded', 'A spell protects a line', { ...named, guard }),
  event('guard-ended', 'A spell on a line ends', {
    ...named,
    spell: spellId,
    cause: z.enum(['expired', 'dispelled', 'sprung']),
  }),
  event('line-defended', 'The saving throw of a protected line', { ...named, check }),
  event('ward-tripped', 'A ward tells who found or attacked its line', {
    ...named,
    by: regent,
    how: z.enum(['found', 'attacked']),
  }),
  event('lines-sighted', 'Rival lines cross these borders', { regent, in: provinceId, borders: z.array(border) }),
  event('loans-changed', 'All that a regent has lent by ley links', { regent, lent: z.array(loan) }),
  event('borrowing-changed', 'All that a regent has borrowed from one lender', {
    regent,
    from: regent,
    power: borrowedPower.nullable(),
  }),
  event('ancient-lines-placed', 'The world’s ancient lines, for the referee alone', { lines: z.array(ancientLine) }),
  event('ancient-line-revealed', 'A regent learns of an ancient line', { regent, line: ancientLine }),
]

export type LeyEvent = EventOf<typeof leyEvents>
