import type { Policy } from '@leyline/rules/world'

/** What sets one policy apart. A weight multiplies the worth of every wish of its kind, and 0 rules them out. */
export interface Temper {
  readonly growth: number
  readonly malice: number
  /** The share of its income that it spends on an army in peacetime. */
  readonly armament: number
}

export const TEMPERS: Readonly<Record<Policy, Temper>> = {
  passive: { growth: 0, malice: 0, armament: 0 },
  builder: { growth: 1, malice: 0, armament: 0.35 },
  aggressive: { growth: 0.7, malice: 1, armament: 0.5 },
}
