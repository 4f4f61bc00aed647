import type { DeepReadonly } from '@leyline/events'
import { z } from 'zod'
import { formulaSchema } from '../../kernel/dice/formula.ts'
import { writtenGoldSchema } from '../../kernel/gold.ts'
import { named } from '../../kernel/maps.ts'
import { keySchema } from '../../kernel/text.ts'
import { COURTS } from '../attributes/domain.ts'
import { TERRAINS } from '../attributes/province.ts'
import type { Homebrew } from '../homebrew/homebrew.ts'
import { TAX_RATES } from '../taxes.ts'

/** A cost, target, level or duration. */
export const figureSchema = z.int().min(0).max(1000)
/** A figure in GB, which may have a fraction. */
export const priceSchema = writtenGoldSchema(0, 1000)
const divisor = figureSchema.min(1)
/** Read by level, from 0. A level past the end takes the last entry. */
const byLevel = <T extends z.ZodType>(entry: T): z.ZodArray<T> => z.array(entry).min(1).max(31)

const terrainSchema = z.strictObject({ highestLevel: figureSchema, road: priceSchema })

export const unitSchema = z.strictObject({
  muster: priceSchema,
  pay: priceSchema,
  strength: z.number().positive().max(1000),
  traits: z.array(z.enum(['archers', 'cavalry', 'pikes', 'mercenary', 'conjured'])).default([]),
})

const shipSchema = z.strictObject({
  muster: priceSchema,
  carries: figureSchema,
  strength: z.number().positive().max(1000),
  miles: divisor,
})

/** What only full war reads. */
const warSchema = z.strictObject({
  moves: z.int().min(1).max(12),
  /** What each kind of unit has to spend in a move, and what each terrain takes to enter. */
  points: z.record(keySchema, divisor),
  terrain: z.record(keySchema, divisor),
  alongRoad: divisor,
  ships: z.record(keySchema, shipSchema),
  shipWorthPerBar: divisor,
  portLevel: figureSchema,
  seaportGb: priceSchema,
  landing: figureSchema,
  /** Quarters of its full strength that a resting unit regains in a round. */
  healing: figureSchema,
  veteranWins: divisor,
  veteran: figureSchema,
  commander: figureSchema,
  /** What units outside their realm cost on top of their pay. */
  abroadPercent: figureSchema,
})

const eventSchema = z.strictObject({
  /** The totals of the event roll that bring it. */
  on: z.array(figureSchema).max(100),
  text: z.string().min(1).max(300),
  /** What it costs if it is still unanswered at the turn's end. */
  rp: figureSchema.default(0),
  gb: priceSchema.default(0),
  loyalty: figureSchema.default(0),
})

/** The figures of the game that belong to no single order. */
export const tablesSchema = z.strictObject({
  terrain: z.record(z.enum(TERRAINS), terrainSchema),
  tax: z.record(z.enum(TAX_RATES), byLevel(formulaSchema)),
  /** Guild and temple income, by the province's level and then the holding's. */
  holdingIncome: byLevel(byLevel(formulaSchema)),
  lawLevelsPerClaim: divisor,
  routesPerProvince: byLevel(figureSchema),
  coinPerBar: z.int().min(1).max(1_000_000),
  court: z.record(z.enum(COURTS), priceSchema),
  upkeep: z.strictObject({
    assetsPerBar: divisor,
    lieutenant: priceSchema,
    castle: priceSchema,
    occupation: priceSchema,
  }),
  loyalty: z.strictObject({
    severeTax: figureSchema,
    lawlessTax: figureSchema,
    occupation: figureSchema,
    noTax: figureSchema,
    victory: figureSchema,
    fullLaw: figureSchema,
    halfLaw: figureSchema,
  }),
  buildingRoll: formulaSchema,
  eventRoll: formulaSchema,
  events: z.record(keySchema, eventSchema),
  ley: z.strictObject({
    upkeep: figureSchema,
    hookUpsPerUpkeep: divisor,
    seaMiles: figureSchema,
    dissipatesOn: figureSchema,
    reforgeBonus: figureSchema,
    reforgeTurns: figureSchema,
    ancientMagic: figureSchema,
  }),
  units: z.record(keySchema, unitSchema),
  battle: z.strictObject({
    strengthPerStep: divisor,
    mostSteps: figureSchema,
    archers: figureSchema,
    cavalry: figureSchema,
    walls: figureSchema,
    blessing: figureSchema,
    /** Quarters of its full strength that a unit loses, by its total from 0. */
    losses: byLevel(z.int().min(0).max(4)),
  }),
  war: warSchema,
})

export type TerrainFigures = Readonly<z.output<typeof terrainSchema>>
export type RulesetTables = DeepReadonly<Omit<z.output<typeof tablesSchema>, 'terrain'>> & {
  readonly terrain: Readonly<Record<string, TerrainFigures>>
}
export type ShipFigures = Readonly<z.output<typeof shipSchema>>
export type UnitFigures = DeepReadonly<z.output<typeof unitSchema>>
/** Maps and lists of numbers and dice, in whatever shape an edition needs. */
export type EditionFigures = Readonly<Record<string, unknown>>
export type Figures = Readonly<Record<string, number>>

/** Every figure that a campaign plays by. Each order's own figures are defined beside the order. */
export interface Ruleset extends RulesetTables {
  readonly edition: string
  readonly formulas: EditionFigures
  /** Its terrains and units stand in the tables too, beside the built-in ones. */
  readonly homebrew: Homebrew
  readonly actions: Readonly<Record<string, Figures>>
  readonly spells: Readonly<Record<string, Figures>>
}

/** Reads a table that is indexed by level. */
export function atLevel<T>(table: readonly T[], level: number): T {
  const entry = table[Math.max(0, Math.min(level, table.length - 1))]
  if (entry === undefined) throw new Error('A table of the ruleset is empty')
  return entry
}

export function figuresOfTerrain(ruleset: Ruleset, terrain: string): TerrainFigures {
  const figures = named(ruleset.terrain, terrain)
  if (!figures) throw new Error(`The ruleset has no terrain "${terrain}"`)
  return figures
}
