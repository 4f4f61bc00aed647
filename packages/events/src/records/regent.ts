import { z } from 'zod'
import { provinceId, regentId, spellId, unitId, when } from './basics.ts'

export const policy = z.enum(['passive', 'builder', 'aggressive']).meta({ id: 'Policy' })

const charm = z
  .strictObject({ spell: spellId, attack: z.number(), guard: z.number(), until: when })
  .meta({ id: 'Charm', description: 'A spell on a unit' })

export const unit = z
  .strictObject({
    id: unitId,
    kind: z.string(),
    in: provinceId,
    health: z.number().describe('Quarters of its full strength'),
    blessed: z.boolean(),
    charms: z.array(charm).optional(),
    obeys: regentId.nullable().describe('The wizard who has subverted it'),
    until: when.nullable().describe('When a conjured unit departs'),
    army: z.string().nullable().optional().describe('The name of the army that it belongs to'),
    wins: z.number().optional().describe('The won battles that it has come through'),
    aboard: z.boolean().optional().describe('It is on board ship'),
  })
  .meta({ id: 'Unit' })

/** What a `regent-changed` can change. */
const regentAttributes = {
  colour: z.string().nullable(),
  bloodline: z.number(),
  derivation: z.string().nullable(),
  abilities: z.array(z.string()),
  classes: z.partialRecord(z.enum(['fighter', 'paladin', 'ranger', 'priest', 'thief', 'bard', 'wizard']), z.number()),
  skills: z.partialRecord(z.string(), z.number()),
  caster: z.strictObject({ kind: z.enum(['arcane', 'divine']), level: z.number() }).nullable(),
  elf: z.boolean(),
  thief: z.boolean(),
  liege: regentId.nullable(),
  heir: regentId.nullable(),
}

export const launched = z.record(z.string(), z.number()).describe('How many ships of each kind the regent has ever had')

export const regentChange = z.strictObject(regentAttributes).partial()

export const regent = z
  .strictObject({
    id: regentId,
    name: z.string(),
    ...regentAttributes,
    dead: z.boolean(),
    bot: policy.nullable(),
    wars: z.array(regentId),
    units: z.array(unit),
    raised: z.number().describe('How many troops the regent has ever raised'),
    launched: launched.optional(),
    shown: z.array(unit).optional().describe('Where armies are hidden, the units that everyone sees'),
  })
  .meta({ id: 'Regent', description: 'What everyone knows of a regent' })
