import { z } from 'zod'
import { keyed } from '../../kernel/keyed.ts'
import { keySchema, nameSchema } from '../../kernel/text.ts'
import { attribute } from '../attributes/kinds.ts'
import { TERRAINS } from '../attributes/province.ts'
import { figureSchema, priceSchema, unitSchema } from '../ruleset/ruleset.ts'
import { effectsSchema } from './effect-schema.ts'
import { ACTION_SITES, type Homebrew } from './homebrew.ts'

export const MOST_OF_A_SECTION = 200
/** Each has a row on every province's card. */
export const MOST_HOLDING_TYPES = 20

const gold = priceSchema
const limit = figureSchema.min(1).optional()
const effects = effectsSchema.default([])
const wording = { title: nameSchema.max(80).optional(), text: z.string().trim().min(1).max(2000).optional() }
const price = { ...wording, gb: gold.default(0), rp: figureSchema.default(0) }

const terrain = z.strictObject({
  ...wording,
  maxLevel: figureSchema.describe('The highest level that a province of it can reach'),
  road: gold.default(4).describe('What a road costs, in GB'),
  colour: attribute.colour({ label: 'Colour' }).schema.optional(),
  looksLike: z.enum(TERRAINS).optional().describe('The terrain whose marks the map draws on it'),
})

const action = z.strictObject({
  ...price,
  in: z.enum(ACTION_SITES).optional(),
  target: figureSchema.optional().describe('Without one there is no roll'),
  free: z.boolean().default(false),
  limit: limit.describe('How often one regent may take it in a turn'),
  effects,
  onFailure: effects,
})

const spell = z.strictObject({
  ...price,
  magic: z.enum(['arcane', 'divine']),
  level: figureSchema.default(1).describe('The access or temple that it needs'),
  caster: figureSchema.default(1).describe('The caster’s level'),
  effects,
})

const event = z.strictObject({
  ...wording,
  rolls: z.array(figureSchema).max(100).default([]).describe('The totals of the event roll that it takes over'),
  effects,
})

export const homebrewSchema = z.strictObject({
  disable: z.array(z.string().max(60)).max(500).default([]).describe('The keys of what is switched off'),
  terrains: keyed(keySchema, terrain, MOST_OF_A_SECTION).prefault({}),
  holdings: keyed(
    keySchema,
    z.strictObject(price).describe('What each level yields in a turn'),
    MOST_HOLDING_TYPES,
  ).prefault({}),
  units: keyed(keySchema, unitSchema.extend(wording), MOST_OF_A_SECTION).prefault({}),
  assets: keyed(
    keySchema,
    z.strictObject({
      ...price,
      upkeep: gold.default(0),
      limit: limit.describe('How many one regent may have in a province'),
      eachTurn: effects,
    }),
    MOST_OF_A_SECTION,
  ).prefault({}),
  actions: keyed(keySchema, action, MOST_OF_A_SECTION).prefault({}),
  spells: keyed(keySchema, spell, MOST_OF_A_SECTION).prefault({}),
  events: keyed(keySchema, event, MOST_OF_A_SECTION).prefault({}),
}) satisfies z.ZodType<Homebrew>

/** Homebrew as it is written, in which nearly everything may be left out. */
export type WrittenHomebrew = z.input<typeof homebrewSchema>
