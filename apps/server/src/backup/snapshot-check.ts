import { isDeepStrictEqual } from 'node:util'
import type { GameEvent } from '@leyline/events'
import { LIMITS } from '@leyline/protocol'
import type { Store } from '@leyline/store'
import { NEW_GAME, replay, SNAPSHOT_FORMAT, toSnapshot } from '@leyline/turn'
import { viewerOfSnapshot } from '../campaign/checkpoints.ts'

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

/** The path to the first place where two unequal values differ, such as `state.domains.2.gb`. */
function pathToDifference(one: unknown, other: unknown): string[] {
  if (!isObject(one) || !isObject(other)) return []
  const key = Object.keys({ ...one, ...other }).find((name) => !isDeepStrictEqual(one[name], other[name]))
  return key === undefined ? [] : [key, ...pathToDifference(one[key], other[key])]
}

/** Replays a viewer's stream from its start, and says what is wrong with their snapshot, if anything is. */
export async function checkSnapshot(store: Store, campaign: string, name: string): Promise<string | undefined> {
  const snapshot = await store.snapshots.find(campaign, name, SNAPSHOT_FORMAT)
  if (!snapshot) return 'is damaged, and the server ignores it'
  let game = NEW_GAME
  for (let n = 0; n < snapshot.n;) {
    const page = await store.streams.page(campaign, viewerOfSnapshot(name), n, LIMITS)
    if (page.events.length === 0) return `is of event ${snapshot.n}, but its stream ends at ${n}`
    const events = page.events.slice(0, snapshot.n - n).map(({ body }) => JSON.parse(body) as GameEvent)
    game = replay(events, game)
    n += events.length
  }
  const stored: unknown = JSON.parse(snapshot.body)
  const replayed: unknown = JSON.parse(JSON.stringify(toSnapshot(game)))
  if (isDeepStrictEqual(stored, replayed)) return undefined
  return `differs from a replay of ${snapshot.n} events at ${pathToDifference(stored, replayed).join('.')}`
}
