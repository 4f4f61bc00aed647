import { z } from 'zod'
import { formulaSchema, parseFormula } from '../../kernel/dice/formula.ts'
import { exactGold } from '../../kernel/gold.ts'
import { PLAIN_FORMS } from '../../kernel/keyed.ts'
import { isMapping } from '../../kernel/maps.ts'
import { keySchema, nameSchema } from '../../kernel/text.ts'
import { either, listed } from '../../kernel/words.ts'
import { EFFECT_KINDS, type Amount, type Effect, type EffectKind } from './effect.ts'

export const MOST_EFFECTS = 20
export const LONGEST_EFFECT = 400

function isDiceUpTo(most: number, text: string): boolean {
  const { count, sides, bonus } = parseFormula(text)
  return count * sides + Math.max(0, bonus) <= most
}

/** A number or dice, from `least` to `most` however they fall. */
function amount(least: number, most: number, number: z.ZodNumber = z.int()): z.ZodType<Amount> {
  const unsigned = (text: string): string => (least < 0 ? text.replace(/^-/, '') : text)
  const dice = z
    .string()
    .overwrite((text) => text.toLowerCase().replaceAll(' ', '').replaceAll('−', '-'))
    .refine((text) => formulaSchema.safeParse(unsigned(text)).success, 'Write a number, or dice such as d6 or 2d4+1')
    .refine((text) => isDiceUpTo(most, unsigned(text)), `This can come to more than ${most.toLocaleString('en')}`)
  return z.union([number.min(least).max(most), dice])
}

const gold = amount(-10_000, 10_000, z.number().overwrite(exactGold))
const regency = amount(-10_000, 10_000)
const where = { in: nameSchema.optional() }
const whom = { ...where, to: z.enum(['actor', 'ruler']).optional() }
const timed = { ...whom, turns: z.int().min(1).max(LONGEST_EFFECT).optional() }

const incomeSchema = z
  .strictObject({ gb: gold.optional(), rp: regency.optional() })
  .refine(({ gb, rp }) => (gb ?? rp) !== undefined, 'Give it gb, rp or both')

const SCHEMAS = {
  gb: z.strictObject({ gb: gold, ...whom }),
  rp: z.strictObject({ rp: regency, ...whom }),
  item: z.strictObject({ item: nameSchema, take: z.boolean().optional(), ...whom }),
  loyalty: z.strictObject({ loyalty: amount(-30, 30), ...where }),
  level: z.strictObject({ level: amount(-30, 30), ...where }),
  magic: z.strictObject({ magic: amount(-30, 30), ...where }),
  raise: z.strictObject({ raise: keySchema, count: amount(1, 100).optional(), ...timed }),
  bonus: z.strictObject({ bonus: amount(-100, 100), action: keySchema.optional(), ...timed }),
  income: z.strictObject({ income: incomeSchema, ...timed }),
} satisfies Record<EffectKind, z.ZodType<Effect>>

function faultOfKinds(written: unknown, kinds: readonly EffectKind[]): string {
  if (kinds.length > 1) return `An effect does one thing. Give ${listed(kinds)} an effect each`
  const [stranger] = isMapping(written) ? Object.keys(written) : []
  const lead = stranger === undefined ? 'This is no effect' : `There is no effect called "${stranger.slice(0, 60)}"`
  return `${lead}. An effect is ${either(EFFECT_KINDS)}`
}

/** Its marking key picks its schema, so that a fault is told in the terms of the effect that was meant. */
export const effectSchema = z.custom<Effect>().transform((written, context): Effect => {
  const kinds = EFFECT_KINDS.filter((kind) => isMapping(written) && Object.hasOwn(written, kind))
  const read = kinds.length === 1 && kinds[0] ? SCHEMAS[kinds[0]].safeParse(written) : undefined
  for (const { path, message } of read
    ? (read.error?.issues ?? [])
    : [{ path: [], message: faultOfKinds(written, kinds) }])
    context.addIssue({ code: 'custom', path, message })
  return read?.data ?? z.NEVER
})
PLAIN_FORMS.set(effectSchema, z.union(Object.values(SCHEMAS)))

export const effectsSchema = z.array(effectSchema).max(MOST_EFFECTS)

const lasting = { name: nameSchema, turns: timed.turns.describe('It ends at that many turns’ ends from the start') }

/** An effect that a regent is under as a scenario starts. */
export const lastingEffectSchema = z.union([
  z.strictObject({ ...lasting, bonus: z.int().min(-100).max(100), action: keySchema.optional(), ...where }),
  z.strictObject({ ...lasting, income: incomeSchema }),
])
