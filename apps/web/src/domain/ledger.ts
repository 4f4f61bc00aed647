import type { GameEvent } from '@leyline/events'
import type { IndexedHistory } from '@leyline/history'
import { marginOf, type Check, type Modifier, type Roll } from '@leyline/rules/dice'
import type { LedgerItem, RegentId, When } from '@leyline/rules/kernel'
import { capitalised } from '@leyline/rules/words'
import { provinceName, type WorldState } from '@leyline/rules/world'

interface Account {
  readonly title: string
  readonly change?: { readonly rp: number; readonly gb: number; readonly coin: number }
  readonly items?: readonly LedgerItem[]
  readonly check?: Check
  readonly success?: boolean
  readonly rolls?: readonly Roll[]
  readonly modifiers?: readonly Modifier[]
  readonly note?: string
}

/** A change to a regent's treasury, or a roll of his, with what he had afterwards. */
export interface LedgerEntry extends Account {
  readonly n: number
  readonly when: When
  readonly balance: { readonly rp: number; readonly gb: number }
}

function accountOf(event: GameEvent, before: WorldState): Account | undefined {
  if (event.type === 'treasury-changed') return { title: event.reason, change: event, items: event.items }
  if (event.type === 'order-resolved')
    return {
      title: event.deed,
      success: event.success,
      check: event.check ?? undefined,
      note: event.overridden && `The referee ruled that it ${event.success ? 'succeeds' : 'fails'}.`,
    }
  if (event.type === 'order-voided') return { title: event.deed, note: `Void, and nothing was paid. ${event.reason}` }
  if (event.type === 'initiative-rolled')
    return { title: 'initiative', rolls: [event.check.roll], modifiers: event.check.modifiers }
  if (event.type === 'line-defended')
    return { title: `defend ${event.name}`, check: event.check, success: marginOf(event.check) >= 0 }
  if (event.type === 'dice-rolled') return { title: event.purpose, rolls: event.rolls }
  if (event.type === 'battle-rolled')
    return { title: `battle in ${provinceName(before, event.in)}`, rolls: event.rolls, modifiers: event.modifiers }
  return undefined
}

/** A regent's ledger for one turn, up to a moment. */
export function ledgerOf(history: IndexedHistory, regent: RegentId, turn: number, moment: number): LedgerEntry[] {
  const entries = history.spansOf(turn).flatMap(([from, to]) => history.between(from, Math.min(to, moment)))
  return entries.flatMap(({ n, event, before }) => {
    const account = 'regent' in event && event.regent === regent ? accountOf(event, before) : undefined
    const domain = before.domains.get(regent)
    if (!account || !domain || !history.stands(n, moment)) return []
    const balance = { rp: domain.rp + (account.change?.rp ?? 0), gb: domain.gb + (account.change?.gb ?? 0) }
    return [{ ...account, title: capitalised(account.title), n, when: before.now, balance }]
  })
}
