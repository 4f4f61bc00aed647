import type { TreasuryEvent } from '@leyline/events'
import { exactGold } from '../../kernel/gold.ts'
import { withDomain, type Evolvers } from '../../world/state.ts'

export const treasuryEvolvers: Evolvers<TreasuryEvent> = {
  'treasury-changed': (state, { regent, rp, gb, coin }) =>
    withDomain(state, regent, (domain) => ({
      rp: domain.rp + rp,
      gb: exactGold(domain.gb + gb),
      coin: domain.coin + coin,
    })),
  'taxes-set': (state, { regent, taxes }) => withDomain(state, regent, () => ({ taxes })),
  'claims-set': (state, { regent, claims }) => withDomain(state, regent, () => ({ claims })),
}
