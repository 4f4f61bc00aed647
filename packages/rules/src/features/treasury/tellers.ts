import type { TreasuryEvent } from '@leyline/events'
import { signedAmounts } from '../../kernel/ledger.ts'
import { listed } from '../../kernel/words.ts'
import type { Standing } from '../../world/domain.ts'
import { because } from '../chronicle/figures.ts'
import type { TaleWriter, Tellers } from '../chronicle/tale.ts'

function standing<T>({ everywhere, except }: Standing<T>, show: (value: T) => string, { where }: TaleWriter): string {
  const exceptions = except.map(({ in: id, value }) => `${show(value)} in ${where(id)}`)
  return exceptions.length > 0 ? `${show(everywhere)}, but ${listed(exceptions)}` : show(everywhere)
}

export const treasuryTellers: Tellers<TreasuryEvent> = {
  'treasury-changed': ({ regent, reason, rp, gb, coin }, s) => {
    const sums = signedAmounts({ rp, gb, coin })
    return sums.length > 0 ? s.aside(`${s.who(regent)}’s ledger shows ${listed(sums)}`, because(reason)) : null
  },
  'taxes-set': ({ regent, taxes }, s) => s.aside(`${s.who(regent)} sets taxes to`, standing(taxes, String, s)),
  'claims-set': ({ regent, claims }, s) =>
    s.aside(
      `From other rulers’ taxes, ${s.who(regent)}’s law claims`,
      standing(claims, (claimed) => (claimed ? 'its share' : 'nothing'), s),
    ),
}
