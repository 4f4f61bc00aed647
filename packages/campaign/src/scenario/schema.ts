import { LARGEST_AMOUNT, PROVINCE_ATTRIBUTES } from '@leyline/rules/attributes'
import { clockSettingsSchema } from '@leyline/rules/clock'
import { DEFAULT_EDITION, editionSchema } from '@leyline/rules/editions'
import { instructionsSchema } from '@leyline/rules/hand'
import { homebrewSchema, lastingEffectSchema, MOST_ASSETS, MOST_LASTING_EFFECTS } from '@leyline/rules/homebrew'
import { ASSISTANT, isReservedId, keyed, ORDER_PHASES, PHASES, RESERVED_IDS, turnSchema } from '@leyline/rules/kernel'
import { lineNameSchema } from '@leyline/rules/ley'
import { bidSchema } from '@leyline/rules/orders'
import { figureSchema, houseRulesSchema, optionsSchema } from '@leyline/rules/ruleset'
import { pictureSchema } from '@leyline/rules/story'
import { FULL_HEALTH } from '@leyline/rules/war'
import { POLICIES, TAX_RATES } from '@leyline/rules/world'
import { z } from 'zod'
import { ALL_REGENT_ATTRIBUTES, attributeSchemas } from './attributes.ts'
import { stageFields } from './characters.ts'
import { MAX_PROVINCES, MAX_REGENTS } from './limits.ts'
import { name } from './name.ts'
import { pageFields, proseFields, storyFields } from './story.ts'

const MOST_OF_A_KIND = 10_000

const names = z.array(name).max(MAX_PROVINCES)
const regentId = name.refine(
  (id) => !isReservedId(id),
  `A regent’s id cannot be one of: ${RESERVED_IDS.join(', ')}, or start with “${ASSISTANT}”`,
)
const amount = z.int().min(-LARGEST_AMOUNT).max(LARGEST_AMOUNT)
const point = z.tuple([z.number(), z.number()])
const when = z.strictObject({ turn: turnSchema, phase: z.enum(PHASES) })
const path = names.min(2)
const listOf = <T extends z.ZodType>(entry: T): z.ZodArray<T> => z.array(entry).max(MOST_OF_A_KIND)

const holding = z.union([
  figureSchema,
  z.strictObject({
    level: figureSchema,
    contested: z.boolean().default(false),
    fortified: figureSchema.default(0),
    ...pageFields,
  }),
])
const holders = keyed(name, holding, MAX_REGENTS).optional()

const provinceSchema = z.strictObject({
  name: name.optional().describe('What people see, if that is not its key'),
  ...attributeSchemas(PROVINCE_ATTRIBUTES),
  ...proseFields,
  at: point.nullish().describe('Its centre on the map, with y growing southward'),
  shape: z.array(z.array(point).min(3)).nullish().describe('Closed rings; a ring inside another is a hole'),
  borders: names.default([]).describe('A border given on one side holds for both'),
  sea: keyed(name, z.number().positive(), MAX_PROVINCES).optional().describe('Miles of water to other provinces'),
  holdings: keyed(name, holders, MOST_OF_A_KIND)
    .prefault({})
    .describe('By type: law, temple, guild, source or one of the homebrew'),
  routes: listOf(z.strictObject({ regent: name, to: name }))
    .default([])
    .describe('Trade routes that start here'),
  enchantments: listOf(z.strictObject({ spell: name, rp: amount.min(0), until: when })).default([]),
})

const spanSchema = z.strictObject({
  path,
  origin: name.optional().describe('Where it was forged from, if not the start of its path'),
  stops: names.default([]).describe('Former ends, which stay taps'),
  joins: name.nullish(),
  active: z.boolean().default(true),
  deactivatedUntil: when.nullish(),
  guards: listOf(z.strictObject({ spell: name, until: when.nullable().default(null) })).default([]),
})
const hookUpSchema = z.strictObject({ line: name, at: name, active: z.boolean().default(true) })

const unitSchema = z.strictObject({
  kind: name,
  in: name,
  health: z.int().min(1).max(FULL_HEALTH).default(FULL_HEALTH).describe('Quarters of its full strength'),
  blessed: z.boolean().default(false),
  charms: listOf(z.strictObject({ spell: name, attack: amount, guard: amount, until: when }))
    .optional()
    .describe('Spells on it'),
  until: when.nullish().describe('When a conjured unit departs'),
  army: name.nullish().describe('The name of the army that it belongs to'),
  wins: figureSchema.optional().describe('The won battles that it has come through'),
  ...pageFields,
})

const taxRate = z.enum(TAX_RATES)

const regentSchema = z.strictObject({
  name: name.optional(),
  ...attributeSchemas(ALL_REGENT_ATTRIBUTES),
  ...proseFields,
  picture: pictureSchema.nullish().describe('Arms or a portrait, as a data URL'),
  domain: z.strictObject(pageFields).nullish().describe('The name and description of all that the regent holds'),
  caster: z.strictObject({ kind: z.enum(['arcane', 'divine']), level: figureSchema.min(1).default(1) }).nullish(),
  dead: z.boolean().default(false),
  bot: z.enum(POLICIES).nullish().describe('Plays the seat until a player takes it'),
  instructions: instructionsSchema.nullish().describe('For any bot that plays the seat'),
  wars: names.default([]).describe('A war given on one side holds for both'),
  units: listOf(unitSchema).default([]),
  rp: amount.optional().describe('His domain power, if left out'),
  taxes: z
    .union([taxRate, z.strictObject({ everywhere: taxRate, except: keyed(name, taxRate, MAX_PROVINCES) })])
    .default('moderate'),
  claims: z
    .union([z.boolean(), z.strictObject({ everywhere: z.boolean(), except: keyed(name, z.boolean(), MAX_PROVINCES) })])
    .default(false),
  lieutenants: listOf(name).default([]),
  commanders: listOf(
    z.strictObject({ army: name, lieutenant: name.nullish().describe('The regent, if left out') }),
  ).optional(),
  items: listOf(name).default([]),
  spells: listOf(name).default([]),
  assets: z
    .array(z.strictObject({ asset: name, in: name }))
    .max(MOST_ASSETS)
    .optional()
    .describe('Of the homebrew'),
  effects: z.array(lastingEffectSchema).max(MOST_LASTING_EFFECTS).optional().describe('Lasting effects, oldest first'),
  lines: keyed(lineNameSchema, z.union([spanSchema, hookUpSchema]), MOST_OF_A_KIND)
    .optional()
    .describe('Oldest first'),
  ancientLines: listOf(name).default([]).describe('The ancient lines that he knows of'),
  sightings: listOf(z.tuple([name, name]))
    .default([])
    .describe('Borders where he has seen a ley line'),
  stances: listOf(bidSchema).default([]),
})

export const scenarioSchema = z.strictObject({
  $schema: z.string().optional(),
  name: name.default('A new campaign'),
  edition: editionSchema.default(DEFAULT_EDITION.id),
  start: z
    .strictObject({ turn: turnSchema.default(1), phase: z.enum(ORDER_PHASES).default('maintenance') })
    .prefault({}),
  options: optionsSchema.prefault({}),
  spectatorDelay: optionsSchema.shape.spectatorDelay.describe('The same as options.spectatorDelay'),
  clock: clockSettingsSchema.optional().describe('Deadlines, and what follows from missing them'),
  ruleset: houseRulesSchema.optional().describe('House rules: the figures that differ from the default ruleset'),
  homebrew: homebrewSchema.optional().describe('What the referee adds to the rules, and switches off'),
  provinces: keyed(name, provinceSchema, MAX_PROVINCES).prefault({}),
  regents: keyed(regentId, regentSchema, MAX_REGENTS).prefault({}),
  ancientLines: keyed(lineNameSchema, z.strictObject({ path }), MOST_OF_A_KIND).optional(),
  ...stageFields,
  ...storyFields,
})

type Written = z.input<typeof scenarioSchema>

/** A world as it is written in a file: plain JSON, in which nearly everything may be left out. */
export type Scenario = Written & Required<Pick<Written, 'provinces' | 'regents'>>
export type ScenarioProvince = z.input<typeof provinceSchema>
export type ScenarioRegent = z.input<typeof regentSchema>
export type ScenarioLine = z.input<typeof spanSchema> | z.input<typeof hookUpSchema>

/** The same, with its defaults filled in. */
export type FullScenario = z.output<typeof scenarioSchema>
export type FullProvince = z.output<typeof provinceSchema>
export type FullRegent = z.output<typeof regentSchema>
