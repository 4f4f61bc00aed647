import { records, type DeepReadonly } from '@leyline/events'
import { z } from 'zod'
import { TRADITIONS } from '../traditions/registry.ts'

export const characterId = z.string().describe('A character’s id')

const character: z.ZodType<Record<string, unknown>> = z.union(
  TRADITIONS.map(({ sheetSchema, summaryFields }) => sheetSchema.extend({ id: characterId, ...summaryFields })),
)

const scene = z.strictObject({
  id: z.string(),
  title: z.string(),
  in: records.provinceId.nullable(),
  present: z.array(characterId),
  adventure: z.strictObject({ regent: records.regentId, matter: z.number() }).nullable(),
  public: z.boolean(),
  open: z.boolean(),
  journal: z.array(z.string()),
})

export const stageSummarySchema = z.strictObject({
  characters: z.record(characterId, character),
  scenes: z.array(scene),
})

export type StageSummary = DeepReadonly<z.output<typeof stageSummarySchema>>
