import type { Scenario } from '@leyline/campaign/scenario'
import { editionSchema } from '@leyline/rules/editions'
import { z } from 'zod'
import { ScenarioError } from '../error.ts'
import { COLUMN_FIELDS } from '../tables/columns.ts'

/** A dropped file. Cells pasted from a spreadsheet are a file of text, under any name. */
export interface ImportFile {
  readonly name: string
  readonly content: Uint8Array | string
}

const unknownColumnSchema = z.object({
  table: z.string().describe('The file, and its sheet if it has several'),
  column: z.string(),
  samples: z.array(z.string()).describe('Its first few values'),
})
export type UnknownColumn = z.output<typeof unknownColumnSchema>

const unmatchedNameSchema = z.object({
  name: z.string(),
  place: z.string().describe('The file and row where it first stands'),
  suggestions: z.array(z.string()).describe('The nearest first'),
  unmapped: z
    .boolean()
    .optional()
    .describe('It is a province with no shape, and the suggestions are shapes with no province'),
  likely: z.boolean().optional().describe('Its first suggestion is close, and closer to it than to any other name'),
})
/** A name that should be a province's, and is not. */
export type UnmatchedName = z.output<typeof unmatchedNameSchema>

const fieldSchema = z.enum(COLUMN_FIELDS.map(({ field }) => field)).nullable()

const readColumnSchema = unknownColumnSchema.extend({ field: fieldSchema })
/** A column, and what it was taken to hold. */
export type ReadColumn = z.output<typeof readColumnSchema>

const columnChoiceSchema = z.object({
  table: z.string().optional().describe('Without one, it holds for this heading in every table'),
  column: z.string(),
  field: fieldSchema.describe('Null leaves the column out without a warning'),
})
export type ColumnChoice = z.output<typeof columnChoiceSchema>

const nameChoiceSchema = z.object({
  name: z.string(),
  match: z.string().nullable().describe('Null leaves it unmatched without a warning'),
})
export type NameChoice = z.output<typeof nameChoiceSchema>

export const importChoicesSchema = z
  .strictObject({
    columns: z.array(columnChoiceSchema),
    names: z.array(nameChoiceSchema),
    layers: z.array(z.string()).describe('The layers of an SVG or TopoJSON map that hold its provinces'),
    listedOnly: z.boolean().describe('Shapes of an SVG, GeoJSON or TopoJSON map that no table lists are left out'),
    edition: editionSchema,
    complete: z
      .boolean()
      .describe('Over a world: holdings, units, routes, borders and lines that their tables do not list are removed'),
  })
  .partial()
/** The answers to an earlier import's questions. */
export type ImportChoices = z.output<typeof importChoicesSchema>

const totalsSchema = z.record(
  z.enum([
    'provinces',
    'provinceLevels',
    'realms',
    'regents',
    'holdings',
    'holdingLevels',
    'borders',
    'seaCrossings',
    'leyLines',
  ]),
  z.int(),
)
export type Totals = z.output<typeof totalsSchema>

const layerSchema = z.object({ name: z.string(), shapes: z.int(), samples: z.array(z.string()), chosen: z.boolean() })
export type MapLayer = z.output<typeof layerSchema>

export const importResultSchema = z.object({
  scenario: z.custom<Scenario>(),
  totals: totalsSchema,
  warnings: z
    .array(z.string())
    .readonly()
    .describe(
      'All that was left out, assumed, or kept against the rules, the unknown columns and unmatched names included',
    ),
  unknownColumns: z.array(unknownColumnSchema),
  unmatchedNames: z.array(unmatchedNameSchema),
  fromScenario: z.literal(true).optional().describe('One of the files was a scenario'),
  readColumns: z.array(readColumnSchema).optional(),
  unlistedShapes: z.array(z.string()).optional().describe('Those on the map that no table lists'),
  layers: z.array(layerSchema).optional().describe('Those of the map, if it has several'),
})
export type ImportResult = z.output<typeof importResultSchema>

/** A table that cannot be read until one of its columns is assigned. */
export class MissingColumnError extends ScenarioError {
  readonly unknownColumns: readonly UnknownColumn[]
  /** The heading that is lacking. */
  readonly heading: string

  constructor(problems: string | readonly string[], unknownColumns: readonly UnknownColumn[], heading = 'Province') {
    super(problems)
    this.heading = heading
    this.unknownColumns = unknownColumns
  }
}
