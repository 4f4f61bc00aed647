import type { Roll } from './dice/dice.ts'
import type { RegentId } from './ids.ts'
import type { Resolution } from './resolution.ts'

/** One line of the ledger. Amounts that are left out are 0. */
export interface LedgerItem {
  readonly label: string
  readonly rp?: number
  readonly gb?: number
  readonly coin?: number
  /** The dice behind the amount, and their formula. */
  readonly roll?: Roll
  readonly formula?: string
}

function withoutZeros({ rp, gb, coin, ...rest }: LedgerItem): LedgerItem {
  return { ...rest, ...(rp ? { rp } : {}), ...(gb ? { gb } : {}), ...(coin ? { coin } : {}) }
}

/** Enters items in a regent's ledger. One that moves nothing is left out, unless it has a roll to show. */
export function book(world: Resolution, regent: RegentId, reason: string, all: readonly LedgerItem[]): void {
  const items = all.map(withoutZeros).filter(({ rp, gb, coin, roll }) => [rp, gb, coin, roll].some(Boolean))
  if (items.length === 0) return
  const total = (currency: 'rp' | 'gb' | 'coin'): number => items.reduce((sum, item) => sum + (item[currency] ?? 0), 0)
  world.confide({
    type: 'treasury-changed',
    regent,
    reason,
    rp: total('rp'),
    gb: total('gb'),
    coin: total('coin'),
    items,
  })
}
