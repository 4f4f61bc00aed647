import { z } from 'zod'
import { mergeDeep } from '../kernel/maps.ts'
import { refuse, type Refusal } from '../kernel/refusal.ts'
import { DEFAULT_TABLES } from '../world/ruleset/default-tables.ts'
import { figureSchema, tablesSchema, type Ruleset } from '../world/ruleset/ruleset.ts'
import { ORDER_KINDS } from './orders/registry.ts'

const figured = ORDER_KINDS.filter(({ figures }) => Object.keys(figures).length > 0)
const spells = figured.filter(({ tag }) => tag.spell !== undefined)
const actions = figured.filter(({ tag }) => tag.spell === undefined)

export const DEFAULT_RULESET: Ruleset = {
  ...DEFAULT_TABLES,
  actions: Object.fromEntries(actions.map(({ id, figures }) => [id, figures])),
  spells: Object.fromEntries(spells.map(({ id, figures }) => [id, figures])),
}

function shapeOf<T>(model: Readonly<Record<string, T>>, schemaOf: (value: T) => z.ZodType): z.ZodObject {
  return z.strictObject(Object.fromEntries(Object.entries(model).map(([key, value]) => [key, schemaOf(value)])))
}

const figuresLike = (kinds: Ruleset['actions']): z.ZodObject =>
  shapeOf(kinds, (figures) => shapeOf(figures, () => figureSchema))

const rulesetSchema = tablesSchema.extend({
  actions: figuresLike(DEFAULT_RULESET.actions),
  spells: figuresLike(DEFAULT_RULESET.spells),
})

/** The same shape, with every key of every map optional. */
function anyPartOf(schema: z.ZodType): z.ZodType {
  if (schema instanceof z.ZodDefault) return schema.unwrap() as z.ZodType
  if (schema instanceof z.ZodRecord) return z.partialRecord(schema.keyType, anyPartOf(schema.valueType as z.ZodType))
  if (schema instanceof z.ZodObject) return shapeOf<z.ZodType>(schema.shape, (field) => anyPartOf(field).optional())
  return schema
}

/** House rules are any part of a ruleset. */
export const houseRulesSchema = anyPartOf(rulesetSchema) as z.ZodType<Record<string, unknown>>

function clashOfEvents({ events }: Ruleset): string | undefined {
  const totals = Object.values(events).flatMap(({ on }) => [...new Set(on)])
  const shared = totals.find((total, index) => totals.indexOf(total) !== index)
  return shared === undefined ? undefined : `events: two events come on a roll of ${shared}`
}

/** Lays house rules over a ruleset: maps merge, and anything else replaces. */
export function rulesetWith(houseRules: unknown, base: Ruleset = DEFAULT_RULESET): Ruleset | Refusal {
  const { data, error } = rulesetSchema.safeParse(mergeDeep(mergeDeep(DEFAULT_RULESET, base), houseRules ?? {}))
  const problems = error?.issues.slice(0, 5).map(({ path, message }) => `${path.join('.') || 'ruleset'}: ${message}`)
  const problem = problems?.join('; ') ?? clashOfEvents(data as Ruleset)
  return problem === undefined ? (data as Ruleset) : refuse('malformed', `The house rules are wrong at ${problem}.`)
}
