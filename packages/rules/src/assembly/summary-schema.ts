import { records, type DeepReadonly } from '@leyline/events'
import { z } from 'zod'
import { PLAIN_FORMS } from '../kernel/keyed.ts'
import { DOMAIN_ATTRIBUTES } from '../world/attributes/domain.ts'
import { PROVINCE_ATTRIBUTES } from '../world/attributes/province.ts'
import { REGENT_ATTRIBUTES } from '../world/attributes/regent.ts'
import { attributeEntries, type Attributes } from '../world/attributes/values.ts'
import type { HoldingType } from '../world/province.ts'
import { POLICIES } from '../world/regent.ts'
import { TAX_RATES } from '../world/taxes.ts'

const { holdingType, provinceId, regentId, spellId, unitId } = records
const names = z.array(z.string())

type AttributeFields<A extends Attributes> = { [K in keyof A]: z.ZodType<A[K]['default']> }

/** Play can take a number beyond the range that a scenario may give it. */
function fieldsOf<A extends Attributes>(attributes: A): AttributeFields<A> {
  const fields = attributeEntries(attributes).map(([key, attribute]) => {
    const value: z.ZodType =
      attribute.kind === 'number' || attribute.kind === 'gold'
        ? z.number()
        : (PLAIN_FORMS.get(attribute.schema) ?? attribute.schema)
    return [key, attribute.default === null ? value.nullable() : value]
  })
  return Object.fromEntries(fields) as AttributeFields<A>
}

export type ByHolding<T> = Partial<Record<HoldingType, Record<string, T>>>

function byHolding<T>(value: z.ZodType<T>): z.ZodType<ByHolding<T>> {
  return z.record(holdingType, z.record(regentId, value))
}

const province = z.strictObject({
  name: z.string().describe('What people see. The key is its id, which never changes'),
  ...fieldsOf(PROVINCE_ATTRIBUTES),
  routes: z.array(records.tradeRoute),
  holdings: byHolding(z.number()).describe('Levels, by type and then by regent'),
  contested: byHolding(z.literal(true)),
  fortified: byHolding(z.number()).describe('Levels of walls'),
  spells: z.array(spellId),
})

const state = z.enum(['active', 'inactive', 'deactivated'])
const line = z.union([
  z.strictObject({ path: records.path, state, joins: z.string().nullable(), guards: z.array(spellId) }),
  z.strictObject({ line: z.string(), at: provinceId, state }).describe('A hook-up'),
])

/** Only in the summaries of that regent and the referee. */
const secrets = z.strictObject({
  ...fieldsOf(DOMAIN_ATTRIBUTES),
  rp: z.number(),
  items: names,
  spells: z.array(spellId),
  lieutenants: names,
  stances: z.array(records.bid),
  lent: z.array(records.loan),
  cursed: z.boolean(),
  tax: z.enum(TAX_RATES),
  troubles: names,
  matters: names,
  treaties: z.record(z.string(), z.string()).describe('The status of each, by its title'),
  works: z.array(records.work),
  assets: z.array(records.asset),
  effects: z.array(records.lastingEffect),
  routes: z.array(records.route).describe('Of armies on the march'),
  armyStances: z.array(records.armyStance),
  commanders: z.array(records.commander),
  armiesSeen: z.array(records.armySighting).describe('Where armies are hidden'),
  reports: z.array(records.report),
  lines: z.record(z.string(), line),
  ancientLines: z.record(z.string(), z.strictObject({ path: records.path })),
  leyUpkeep: z.number(),
  access: z.record(provinceId, z.number()),
  sightings: z.array(records.border),
})

const regent = z.strictObject({
  name: z.string(),
  caster: z.strictObject({ kind: z.enum(['arcane', 'divine']), level: z.number() }).nullable(),
  dead: z.boolean(),
  bot: z.enum(POLICIES).nullable(),
  minded: z.boolean().describe('The bot only minds the realm until its player is back'),
  wars: z.array(regentId),
  ...fieldsOf(REGENT_ATTRIBUTES),
  power: z.number(),
  ready: z.boolean(),
  units: z.record(
    unitId,
    z.strictObject({
      kind: z.string(),
      in: provinceId,
      health: z.number(),
      army: z.string().optional(),
      wins: z.number().optional(),
      veteran: z.boolean().optional(),
      aboard: z.boolean().optional(),
    }),
  ),
  ...secrets.partial().shape,
})

export const worldSummarySchema = z.strictObject({
  name: z.string(),
  ...records.when.shape,
  date: z.string().describe('The turn and the phase, as the campaign’s calendar writes them'),
  epoch: z.number(),
  ended: z.boolean(),
  deadline: z.iso.datetime().nullable(),
  paused: z.boolean(),
  reviewing: z.boolean().describe('The phase is closed, and waits for the referee to publish it'),
  provinces: z.record(provinceId, province),
  regents: z.record(regentId, regent),
})

/** The domain game at a glance, as plain data for scripts and programs. */
export type WorldSummary = DeepReadonly<z.output<typeof worldSummarySchema>>
export type ProvinceSummary = DeepReadonly<z.output<typeof province>>
export type RegentSummary = DeepReadonly<z.output<typeof regent>>
export type SecretsSummary = DeepReadonly<z.output<typeof secrets>>
export type LineSummary = DeepReadonly<z.output<typeof line>>
