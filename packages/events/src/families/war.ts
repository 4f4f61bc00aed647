import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { provinceId, reason, regentId as regent, unitId } from '../records/basics.ts'
import { modifier, roll } from '../records/dice.ts'
import { march } from '../records/domain.ts'
import { unit } from '../records/regent.ts'

const army = { regent, units: z.array(unitId) }

const side = z
  .strictObject({ regent, before: z.number(), after: z.number() })
  .meta({ id: 'BattleSide', description: 'One side of a battle, with its strength before and after' })

export const warEvents = [
  event('war-declared', 'Two regents are at war', { regent, on: regent }),
  event('peace-made', 'Two regents are at peace', { regent, with: regent }),
  event('units-raised', 'New units', { regent, units: z.array(unit), reason }),
  event('march-ordered', 'Units will march once every regent has acted', { regent, march }),
  event('units-moved', 'Units stand in another province', {
    ...army,
    from: provinceId,
    to: provinceId,
    how: z.enum(['marched', 'retreated', 'transported', 'placed']),
  }),
  event('units-changed', 'Units have these new values', {
    ...army,
    change: unit.pick({ health: true, blessed: true, charms: true, obeys: true }).partial(),
  }),
  event('units-lost', 'Units are destroyed or disbanded', { ...army, reason }),
  event('battle-fought', 'A battle’s outcome', {
    in: provinceId,
    attacker: side,
    defender: side,
    victor: regent.nullable(),
  }),
  event('battle-rolled', 'A commander’s own dice in a battle, one for each unit', {
    regent,
    in: provinceId,
    modifiers: z.array(modifier),
    rolls: z.array(roll),
  }),
  event('victory-won', 'A victory that counts towards loyalty at the turn’s end', { regent, in: provinceId }),
]

export type BattleSide = Readonly<z.output<typeof side>>
export type WarEvent = EventOf<typeof warEvents>
