import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { date, orderPhase, reason, regentId } from '../records/basics.ts'
import { check, roll } from '../records/dice.ts'
import { province } from '../records/province.ts'
import { regent } from '../records/regent.ts'
import { options, ruleset } from '../records/ruleset.ts'

export const turnEvents = [
  event('campaign-founded', 'All that is public as a campaign begins', {
    name: z.string(),
    options,
    ruleset,
    provinces: z.array(province),
    regents: z.array(regent),
  }),
  event('campaign-started', 'The founding is complete, and play starts at this date', date),
  event('ruleset-changed', 'The whole ruleset that holds from here on', { ruleset, reason }),
  event('phase-opened', 'A phase begins', date),
  event('readiness-changed', 'A regent is ready, or is ready no longer', { regent: regentId, ready: z.boolean() }),
  event('orders-closed', 'No more orders are taken for the open phase'),
  event('reactions-opened', 'The round’s actions are declared, and bids are taken'),
  event('reactions-closed', 'No more bids are taken'),
  event('phase-resolved', 'All the outcomes of a phase have been recorded', date),
  event('dice-sealed', 'The hashes of a regent’s keys for a turn', {
    regent: regentId,
    turn: z.number(),
    hashes: z.partialRecord(orderPhase, z.string()),
  }),
  event('dice-revealed', 'The key behind a regent’s rolls in a phase', { regent: regentId, key: z.string(), ...date }),
  event('initiative-rolled', 'A regent’s initiative for the round', {
    regent: regentId,
    check,
    tiebreak: roll,
    forTurn: z.literal(true).optional().describe('It holds for the turn’s later rounds too'),
  }),
  event('dice-rolled', 'Rolls that no other event carries', {
    regent: regentId,
    purpose: z.string(),
    rolls: z.array(roll),
  }),
  event('said', 'A proclamation or a letter, in Markdown', {
    from: regentId,
    to: z.union([z.literal('all'), z.array(regentId)]),
    text: z.string(),
    subject: z.string().optional(),
    ooc: z.literal(true).optional().describe('It is said out of character, and is no part of the story'),
  }),
]

export type TurnEvent = EventOf<typeof turnEvents>
