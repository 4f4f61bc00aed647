import { evolve, tell, type State } from '@leyline/campaign'
import type { Audience } from '@leyline/events'
import type { Tale } from '@leyline/rules/chronicle'
import type { RegentId } from '@leyline/rules/kernel'

export interface Passage extends Tale {
  readonly audience: Audience
}

/** What came of one order. */
export interface Result {
  readonly regent: RegentId
  readonly place: string
  readonly deed: string
  readonly outcome: 'success' | 'failure' | 'void'
  /** Empty where it would only repeat the deed and its outcome. */
  readonly text: string
}

/** A drafted outcome, set out to be read. */
export interface DraftOutcome {
  readonly passages: readonly Passage[]
  readonly results: readonly Result[]
  /** The world that publishing would leave. */
  readonly after: State
}

export function readDraft(state: State): DraftOutcome {
  const passages: Passage[] = []
  const results: Result[] = []
  let after = state
  for (const { event, audience } of state.review.draft) {
    const tale = tell(event, after)
    if (tale) passages.push({ ...tale, audience })
    if (event.type === 'order-resolved' || event.type === 'order-voided') {
      const { regent, place, deed } = event
      const outcome = event.type === 'order-voided' ? 'void' : event.success ? 'success' : 'failure'
      const isPlain = event.type === 'order-resolved' && !event.check && !event.byLieutenant && !event.overridden
      results.push({ regent, place, deed, outcome, text: isPlain ? '' : (tale?.text ?? '') })
    }
    after = evolve(after, event)
  }
  return { passages, results, after }
}
