export interface Bounds {
  readonly min?: number | undefined
  readonly max?: number | undefined
  readonly optional?: boolean | undefined
}

/** Why a box does not hold the whole number that is wanted. */
export function flawOfFigure(
  figure: unknown,
  { min = -Infinity, max = Infinity, optional }: Bounds,
): string | undefined {
  if (typeof figure !== 'number') return optional ? undefined : 'Enter a number.'
  if (!Number.isInteger(figure)) return 'Enter a whole number.'
  if (figure < min) return `Enter ${min} or more.`
  return figure > max ? `Enter ${max} or less.` : undefined
}
