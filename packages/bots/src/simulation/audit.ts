import type { State } from '@leyline/campaign'
import type { Entry } from '@leyline/events'
import type { RegentId } from '@leyline/rules/kernel'
import { exactGold } from '@leyline/rules/kernel'
import { domainIn } from '@leyline/rules/world'
import { sum } from '../budget.ts'

const CURRENCIES = ['rp', 'gb', 'coin'] as const
/** The only entries in a ledger that may take RP below 0. */
const HARM = /^(A ley trap|unanswered )/i

type Balance = Record<(typeof CURRENCIES)[number], number>

/** Keeps every regent's books afresh from the ledger's items, and says where they fail to add up or are overdrawn. */
export function audit(before: State, entries: readonly Entry[], after: State): string[] {
  const balances = new Map<RegentId, Balance>(
    [...before.domains].map(([regent, { rp, gb, coin }]) => [regent, { rp, gb, coin }]),
  )
  const faults: string[] = []
  for (const { event } of entries) {
    const balance = event.type === 'treasury-changed' && balances.get(event.regent)
    if (!balance) continue
    for (const currency of CURRENCIES) {
      const exact = currency === 'gb' ? exactGold : Math.round
      const amounts = event.items.map((item) => item[currency] ?? 0)
      const amount = exact(sum(amounts))
      const entry = `The ${currency} of ${event.regent}’s entry “${event.reason}”`
      balance[currency] = exact(balance[currency] + amount)
      if (amount !== event[currency] || amounts.some((part) => exact(part) !== part))
        faults.push(`${entry} does not add up.`)
      const isExcused = currency === 'rp' && HARM.test(event.reason)
      if (amount < 0 && balance[currency] < 0 && !isExcused) faults.push(`${entry} is overdrawn.`)
    }
  }
  const unbalanced = [...balances].filter(([regent, balance]) =>
    CURRENCIES.some((currency) => balance[currency] !== domainIn(after, regent)[currency]),
  )
  return [...faults, ...unbalanced.map(([regent]) => `${regent}’s treasury differs from his ledger.`)]
}
