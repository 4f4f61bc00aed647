import { z } from 'zod'
import { provinceId, regentId, unitId, when } from './basics.ts'
import { modifier } from './dice.ts'
import { unit } from './regent.ts'

export const route = z
  .strictObject({
    units: z.array(unitId),
    path: z.array(provinceId).describe('What is left of it, from where the units stand'),
    bySea: z.number().describe('How many of its first steps are sea crossings'),
    ordered: when,
  })
  .meta({ id: 'Route', description: 'A march that goes on until it ends or is replaced' })

export const armyStance = z
  .strictObject({
    units: z.array(unitId),
    stance: z.enum(['attack', 'hold', 'withdraw', 'intercept']),
    ratio: z.number().optional().describe('How many times stronger an enemy must be for them to withdraw'),
    guard: z.array(provinceId).optional().describe('Where they intercept'),
  })
  .meta({ id: 'ArmyStance' })

export const commander = z
  .strictObject({ army: z.string(), lieutenant: z.string().nullable().describe('Null is the regent') })
  .meta({ id: 'Commander' })

export const seenArmy = {
  in: provinceId,
  of: regentId,
  units: z.array(unit),
  current: z.boolean().describe('It is in sight, and not just reported'),
}

export const armySighting = z.strictObject({ ...seenArmy, when }).meta({ id: 'ArmySighting' })

const fate = z
  .strictObject({
    regent: regentId,
    unit: unitId,
    kind: z.string(),
    army: z.string().nullable(),
    before: z.number().describe('Quarters of its full strength'),
    after: z.number(),
    face: z.number().nullable().describe('Of its d6. Null if the referee gave the result'),
    modifiers: z.array(modifier).describe('Its own, beside those of its side'),
  })
  .meta({ id: 'Fate', description: 'What became of one unit in a battle' })

export const battleSide = z
  .strictObject({
    regent: regentId,
    before: z.number(),
    after: z.number(),
    allies: z.array(regentId).optional(),
    modifiers: z.array(modifier).optional(),
    fates: z.array(fate).optional().describe('Left out in simple war among armies in plain view'),
  })
  .meta({ id: 'BattleSide', description: 'One side of a battle, with its strength before and after' })

export const battleResult = z
  .strictObject({
    in: z.string(),
    move: z.number(),
    atSea: z.boolean(),
    victor: z.string(),
    units: z.array(z.strictObject({ regent: z.string(), unit: z.string(), health: z.number() })),
  })
  .meta({ id: 'BattleResult', description: 'How a battle that was fought at the table came out' })
