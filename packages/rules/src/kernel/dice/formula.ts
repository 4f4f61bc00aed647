import { z } from 'zod'

const NOTATION = /^(?:([1-9]\d?)?d([1-9]\d{0,2})([+-]\d{1,3})?|(\d{1,4}))$/

/** Dice as players write them: `d3-2`, `2d8+2`, or a plain `0`. */
export const formulaSchema = z.coerce.string().regex(NOTATION, 'Write dice as d6, 2d8+2, d3-1 or a plain number')

export interface Formula {
  readonly count: number
  readonly sides: number
  readonly bonus: number
}

export function parseFormula(text: string): Formula {
  const [, count = '1', sides, bonus = '0', constant] = NOTATION.exec(text) ?? []
  if (sides === undefined) return { count: 0, sides: 1, bonus: Number(constant ?? 0) }
  return { count: Number(count), sides: Number(sides), bonus: Number(bonus) }
}
