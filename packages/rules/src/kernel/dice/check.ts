import type { Roll } from './dice.ts'

export interface Modifier {
  readonly label: string
  readonly amount: number
}

/** Two dice are thrown under either, and the higher or the lower is kept. */
export type Edge = 'advantage' | 'disadvantage' | null

/** A d20 check before its die is thrown. */
export interface Challenge {
  readonly target: number
  readonly modifiers: readonly Modifier[]
  readonly edge: Edge
}

export interface Check extends Challenge {
  readonly roll: Roll
  readonly total: number
}

export function sumOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { amount }) => sum + amount, 0)
}

export function keptFace({ faces }: Roll, edge: Edge): number {
  return edge === 'advantage' ? Math.max(...faces) : Math.min(...faces)
}

/** How far a check beat its target; below 0 it failed. */
export function marginOf({ total, target }: Check): number {
  return total - target
}

/** The chance of success, from 0 to 1. */
export function oddsOf({ target, modifiers, edge }: Challenge): number {
  const once = Math.max(0, Math.min(20, 21 - target + sumOf(modifiers))) / 20
  if (edge === null) return once
  return edge === 'advantage' ? 1 - (1 - once) ** 2 : once ** 2
}
