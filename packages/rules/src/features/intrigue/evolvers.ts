import type { IntrigueEvent } from '@leyline/events'
import { unchanged, withDomain, withPhase, type Evolvers } from '../../world/state.ts'

export const intrigueEvolvers: Evolvers<IntrigueEvent> = {
  'report-received': (state, { regent, report }) =>
    withDomain(state, regent, ({ reports }) => ({ reports: [...reports, report] })),
  'spy-caught': unchanged,
  'province-scried': (state, event) =>
    withPhase(state, event.regent, ({ scried }) => ({ scried: [...scried, event.in] })),
  'sources-seen': (state, { regent, in: id, sources }) =>
    withDomain(state, regent, ({ sourcesSeen }) => ({
      sourcesSeen: [...sourcesSeen.filter((seen) => seen.in !== id), { in: id, sources }],
    })),
}
