import { faultOf } from '@leyline/rules/words'
import { z } from 'zod'

export interface NumberRange {
  readonly min?: number | undefined
  readonly max?: number | undefined
  readonly optional?: boolean | undefined
}

/** Why a box does not hold the whole number that is wanted. */
export function flawOfFigure(
  figure: unknown,
  { min = -Infinity, max = Infinity, optional }: NumberRange,
): string | undefined {
  if (typeof figure !== 'number' && optional) return undefined
  return faultOf(z.int().min(min).max(max), figure ?? NaN)
}
