import { durationSchema } from '@leyline/rules/clock'
import { z } from 'zod'

const MOST_STEPS = 10_000
const MOST_PHASES = 4_000

const facesSchema = z.union([z.int().min(1), z.array(z.int().min(1))])
/** By roller, then by label, and then if need be by place: a line's name, or an order's number. */
const diceSchema = z.record(z.string(), z.record(z.string(), z.union([facesSchema, z.record(z.string(), facesSchema)])))

const byRegent = z.record(
  z.string(),
  z.preprocess((orders) => orders ?? [], z.array(z.unknown())),
)
const dice = diceSchema.optional()

/** Each kind of step, by the key that marks it. */
export const stepSchemas = {
  orders: z.strictObject({ orders: byRegent, bids: byRegent.optional(), dice }),
  pass: z.strictObject({ pass: z.int().min(0).max(MOST_PHASES), dice }),
  ruling: z.strictObject({ ruling: z.unknown(), dice }),
  send: z.strictObject({ send: z.looseObject({ by: z.string(), type: z.string() }), dice }),
  /** Sent by the referee, who speaks for every character, unless `as` names a seat. */
  act: z.strictObject({ act: z.looseObject({ by: z.string() }), as: z.string().optional(), dice }),
  direct: z.strictObject({ direct: z.looseObject({}), dice }),
  wait: z.strictObject({ wait: durationSchema, dice }),
  show: z.strictObject({ show: z.string(), expect: z.record(z.string(), z.unknown()).optional() }),
}

export const scriptSchema = z.strictObject({
  title: z.coerce.string().optional(),
  scenario: z.preprocess(
    (parts) => (Array.isArray(parts) ? parts : [parts]),
    z.array(z.union([z.string(), z.looseObject({})])).min(1),
  ),
  steps: z.array(z.looseObject({})).max(MOST_STEPS),
})

export type SetDice = z.output<typeof diceSchema>
export type ScriptStep = z.output<(typeof stepSchemas)[keyof typeof stepSchemas]>
