import { goldText } from '../../kernel/gold.ts'
import type { HomebrewHolding } from './homebrew.ts'

/** "2 GB and 1 RP", or "nothing". */
export function priceText({ gb, rp }: Readonly<Record<'gb' | 'rp', number>>): string {
  return [gb > 0 && `${goldText(gb)} GB`, rp > 0 && `${rp} RP`].filter(Boolean).join(' and ') || 'nothing'
}

export function describeHolding(holding: HomebrewHolding): string {
  return `${holding.text ?? ''} Each level yields ${priceText(holding)} in a turn.`.trim()
}
