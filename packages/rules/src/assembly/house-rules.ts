import { z } from 'zod'
import type { Edition } from '../editions/edition.ts'
import { editionOf, EDITIONS } from '../editions/registry.ts'
import { formulaSchema } from '../kernel/dice/formula.ts'
import { mergeDeep } from '../kernel/maps.ts'
import { type Refusal, refuse } from '../kernel/refusal.ts'
import { NO_HOMEBREW } from '../world/homebrew/homebrew.ts'
import { withHomebrew, withoutHomebrew } from '../world/homebrew/tables.ts'
import { isPrice } from '../world/ruleset/figures.ts'
import { type EditionFigures, figureSchema, priceSchema, type Ruleset, tablesSchema } from '../world/ruleset/ruleset.ts'
import { printedRulebook } from './orders/rulebook.ts'

function printedRuleset(edition: Edition): Ruleset {
  const figured = printedRulebook(edition).kinds.filter(({ figures }) => Object.keys(figures).length > 0)
  const figuresOf = (areSpells: boolean): Ruleset['actions'] =>
    Object.fromEntries(
      figured.filter(({ tag }) => (tag.spell !== undefined) === areSpells).map(({ id, figures }) => [id, figures]),
    )
  const { id, tables, figures } = edition
  return {
    edition: id,
    ...tables,
    formulas: figures,
    actions: figuresOf(false),
    spells: figuresOf(true),
    homebrew: NO_HOMEBREW,
  }
}

const defaults = new Map<Edition, Ruleset>()

/** What a campaign of that edition plays by if it has no house rules. */
export function defaultRulesetOf(campaign: Partial<Pick<Ruleset, 'edition'>>): Ruleset {
  const edition = editionOf(campaign)
  const ruleset = defaults.get(edition) ?? printedRuleset(edition)
  defaults.set(edition, ruleset)
  return ruleset
}

export const DEFAULT_RULESET = defaultRulesetOf({})

function shapeOf<T>(model: Readonly<Record<string, T>>, schemaOf: (value: T, key: string) => z.ZodType): z.ZodObject {
  return z.strictObject(Object.fromEntries(Object.entries(model).map(([key, value]) => [key, schemaOf(value, key)])))
}

const figuresLike = (kinds: Ruleset['actions']): z.ZodObject =>
  shapeOf(kinds, (figures) => shapeOf(figures, (_, key) => (isPrice(key) ? priceSchema : figureSchema)))

/** An edition's own figures keep the shape of their defaults. They may be below 0, unless they are prices. */
function formulasLike(model: unknown, key = ''): z.ZodType {
  if (typeof model === 'number') return isPrice(key) ? priceSchema : z.int().min(-1000).max(1000)
  if (typeof model === 'string') return formulaSchema
  if (Array.isArray(model)) return z.array(formulasLike(model[0], key)).length(model.length)
  return shapeOf(model as EditionFigures, formulasLike)
}

function schemaLike({ formulas, actions, spells }: Ruleset): z.ZodObject {
  return tablesSchema.extend({
    formulas: formulasLike(formulas),
    actions: figuresLike(actions),
    spells: figuresLike(spells),
  })
}

/** The same shape, with every key of every map optional. */
function anyPartOf(schema: z.ZodType): z.ZodType {
  if (schema instanceof z.ZodDefault) return schema.unwrap() as z.ZodType
  if (schema instanceof z.ZodRecord) return z.partialRecord(schema.keyType, anyPartOf(schema.valueType as z.ZodType))
  if (schema instanceof z.ZodObject) return shapeOf<z.ZodType>(schema.shape, (field) => anyPartOf(field).optional())
  return schema
}

/** House rules are any part of a ruleset. This admits every edition's figures, and `rulesetWith` only the campaign's. */
export const houseRulesSchema = z.lazy(() => {
  const all = EDITIONS.map(({ id }) => defaultRulesetOf({ edition: id })).reduce<unknown>(mergeDeep, {})
  return anyPartOf(schemaLike(all as Ruleset))
}) as z.ZodType<Record<string, unknown>>

function clashOfEvents({ events }: Ruleset): string | undefined {
  const totals = Object.values(events).flatMap(({ on }) => [...new Set(on)])
  const shared = totals.find((total, index) => totals.indexOf(total) !== index)
  return shared === undefined ? undefined : `events: two events come on a roll of ${shared}`
}

/** Lays house rules over a ruleset: maps merge, and anything else replaces. */
export function rulesetWith(houseRules: unknown, base: Ruleset = DEFAULT_RULESET): Ruleset | Refusal {
  const printed = defaultRulesetOf(base)
  const { edition, homebrew, ...figures } = mergeDeep(printed, withoutHomebrew(base)) as Ruleset
  const { data, error } = schemaLike(printed).safeParse(mergeDeep(figures, houseRules ?? {}))
  const ruleset = { edition, homebrew, ...data } as Ruleset
  const problems = error?.issues.slice(0, 5).map(({ path, message }) => `${path.join('.') || 'ruleset'}: ${message}`)
  const problem = problems?.join('; ') ?? clashOfEvents(ruleset)
  return problem === undefined
    ? withHomebrew(ruleset, base.homebrew)
    : refuse('malformed', `The house rules are wrong at ${problem}.`)
}
