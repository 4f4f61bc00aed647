import type { RegentId } from '../../kernel/ids.ts'
import type { World } from '../../world/world.ts'

/** Others are told only when it changes, so they cannot count a regent's drafts. They are never told of a bot's. */
export function setReadiness(world: World, regent: RegentId, ready: boolean): void {
  if (world.state.waiting.has(regent) !== ready) return
  world.record(world.regent(regent).bot === null ? 'all' : [regent], { type: 'readiness-changed', regent, ready })
}
