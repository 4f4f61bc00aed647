import { setImmediate } from 'node:timers/promises'
import type { GameEvent } from '@leyline/events'
import { LIMITS } from '@leyline/protocol'
import type { Viewer } from '@leyline/rules/kernel'
import type { Placed, Store } from '@leyline/store'

/** So many events are folded in a few milliseconds. */
export const FOLDED_AT_ONCE = 300

export function parse({ body }: { readonly body: string }): GameEvent {
  return JSON.parse(body) as GameEvent
}

/** A viewer's events after `from` and up to `end`, a few at a time, with a pause for other work after each. */
export async function* streamPages(
  store: Store,
  campaign: string,
  viewer: Viewer,
  from: number,
  end: number,
): AsyncGenerator<readonly Placed[]> {
  for (let n = from; n < end;) {
    const size = { pageBytes: LIMITS.pageBytes, pageEvents: Math.min(FOLDED_AT_ONCE, end - n) }
    const { events } = await store.streams.page(campaign, viewer, n, size)
    if (events.length === 0) throw new Error(`The log ends at event ${n}, short of event ${end}`)
    yield events
    n += events.length
    await setImmediate()
  }
}
