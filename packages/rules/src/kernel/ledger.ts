import type { Roll } from './dice/dice.ts'
import { exactGold, signedGold } from './gold.ts'
import type { RegentId } from './ids.ts'
import type { Resolution } from './resolution.ts'
import { signed } from './words.ts'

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

function withoutZeros({ rp, gb: bars = 0, coin, ...rest }: LedgerItem): LedgerItem {
  const gb = exactGold(bars)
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
    gb: exactGold(total('gb')),
    coin: total('coin'),
    items,
  })
}

/** "+3 RP", "−⅔ GB" and so on, for each currency that moves. */
export function signedAmounts({ rp, gb, coin }: Omit<LedgerItem, 'label'>, coins = 'gold pieces'): string[] {
  return [rp && `${signed(rp)} RP`, gb && `${signedGold(gb)} GB`, coin && `${signed(coin)} ${coins}`].filter(
    (amount) => typeof amount === 'string',
  )
}
