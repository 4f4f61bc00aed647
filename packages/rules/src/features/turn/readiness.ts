import type { RegentId } from '../../kernel/ids.ts'
import { livingRegents } from '../../world/state.ts'
import type { World } from '../../world/world.ts'

/**
 * Others are told only when it changes, so they cannot count a regent's drafts. A world may have hundreds of bots, so
 * everyone hears of those together, once the last is ready. That names the first bot, and so tells nothing of who was last.
 */
export function setReadiness(world: World, regent: RegentId, ready: boolean): void {
  const { waiting, regents } = world.state
  if (waiting.has(regent) !== ready) return
  const isBot = (id: RegentId): boolean => Boolean(regents.get(id)?.bot)
  const event = { type: 'readiness-changed', regent, ready } as const
  if (!ready || !isBot(regent)) world.announce(event)
  else if (waiting.some((other) => other !== regent && isBot(other))) world.confide(event)
  else world.announce({ ...event, regent: livingRegents(world.state).find(({ bot }) => bot)?.id ?? regent, bots: true })
}
