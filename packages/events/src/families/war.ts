import { z } from 'zod'
import { event, type DeepReadonly, type EventOf } from '../define.ts'
import { provinceId, reason, regentId as regent, unitId } from '../records/basics.ts'
import { modifier, roll } from '../records/dice.ts'
import { march } from '../records/domain.ts'
import { armyStance, battleSide as side, commander, route } from '../records/forces.ts'
import { launched, unit } from '../records/regent.ts'

const army = { regent, units: z.array(unitId) }

const move = z.number().optional().describe('In full war, the war move of the round, from 1')

export const warEvents = [
  event('war-declared', 'Two regents are at war', { regent, on: regent }),
  event('peace-made', 'Two regents are at peace', { regent, with: regent }),
  event('units-raised', 'New units', { regent, units: z.array(unit), reason }),
  event('units-listed', 'All of a regent’s units, for those who did not know them', {
    regent,
    units: z.array(unit),
    raised: z.number(),
    launched: launched.optional(),
  }),
  event('march-planned', 'Units have a new route', { regent, route }),
  event('march-halted', 'Units go no further', {
    ...army,
    in: provinceId,
    reason,
    waiting: z.literal(true).optional().describe('They keep their route for a later round'),
  }),
  event('army-stance-taken', 'Units have a new stance', { regent, stance: armyStance }),
  event('commanders-named', 'All who command a regent’s armies', { regent, commanders: z.array(commander) }),
  event('march-ordered', 'Units will march once every regent has acted', { regent, march }),
  event('units-moved', 'Units stand in another province', {
    ...army,
    from: provinceId,
    to: provinceId,
    how: z.enum(['marched', 'sailed', 'intercepted', 'withdrew', 'retreated', 'transported', 'placed']),
    via: z.array(provinceId).optional().describe('The provinces between'),
    move,
  }),
  event('units-changed', 'Units have these new values', {
    ...army,
    change: unit
      .pick({ health: true, blessed: true, charms: true, obeys: true, army: true, wins: true, aboard: true })
      .partial(),
  }),
  event('units-lost', 'Units are destroyed or disbanded', { ...army, reason }),
  event('battle-fought', 'A battle’s outcome', {
    in: provinceId,
    attacker: side,
    defender: side,
    victor: regent.nullable(),
    move,
    atSea: z.literal(true).optional(),
    ruled: z.literal(true).optional().describe('The referee gave the result'),
  }),
  event('battle-rolled', 'A commander’s own dice in a battle, one for each unit', {
    regent,
    in: provinceId,
    modifiers: z.array(modifier),
    rolls: z.array(roll),
  }),
  event('victory-won', 'A victory that counts towards loyalty at the turn’s end', { regent, in: provinceId }),
]

export type BattleSide = DeepReadonly<z.output<typeof side>>
export type WarEvent = EventOf<typeof warEvents>
export type BattleFought = Extract<WarEvent, { type: 'battle-fought' }>
