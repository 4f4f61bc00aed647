import { forbid, type Refusal } from '@leyline/rules/kernel'
import type { z } from 'zod'
import type { StageWriter } from '../../traditions/writer.ts'

/** One thing that the referee can do on the stage. */
export interface Direction<Values = unknown> {
  readonly schema: z.ZodType<Values>
  apply(writer: StageWriter, values: Values): Refusal | void
}

export function defineDirection<Values>(direction: Direction<Values>): Direction<Values> {
  return direction
}

export function noSuchCharacter(id: string): Refusal {
  return forbid(`There is no character called ${id}.`)
}
