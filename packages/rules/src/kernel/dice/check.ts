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
  /** It succeeds on a total of its target or less. */
  readonly under?: true | undefined
}

export interface Check extends Challenge {
  readonly roll: Roll
  readonly total: number
}

export function sumOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { amount }) => sum + amount, 0)
}

/** Adds modifiers that help if they are above 0, whichever way the check runs. */
export function aided(challenge: Challenge, aids: readonly Modifier[]): Challenge {
  const modifiers = aids
    .filter(({ amount }) => amount !== 0)
    .map(({ label, amount }) => ({ label, amount: challenge.under ? -amount : amount }))
  return { ...challenge, modifiers: [...challenge.modifiers, ...modifiers] }
}

export function keptFace({ faces }: Roll, { edge, under }: Challenge): number {
  return (edge === 'advantage') === (under === undefined) ? Math.max(...faces) : Math.min(...faces)
}

/** How far a check beat its target; below 0 it failed. */
export function marginOf({ total, target, under }: Check): number {
  return under ? target - total : total - target
}

/** The chance of success, from 0 to 1. */
export function oddsOf({ target, modifiers, edge, under }: Challenge): number {
  const needed = target - sumOf(modifiers)
  const once = Math.max(0, Math.min(20, under ? needed : 21 - needed)) / 20
  if (edge === null) return once
  return edge === 'advantage' ? 1 - (1 - once) ** 2 : once ** 2
}
