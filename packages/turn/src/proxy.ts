import type { CampaignWorld, Command, CommandOf } from '@leyline/campaign'
import type { RegentId } from '@leyline/rules/kernel'

const PROXY_TYPES = ['orders', 'bid', 'say', 'offer', 'treaty'] as const

/** A command that the referee may send in a regent's name. */
export type ProxyCommand = CommandOf<(typeof PROXY_TYPES)[number]>

export function takesProxy(command: Command): command is ProxyCommand {
  return PROXY_TYPES.some((type) => type === command.type)
}

/** The regent in whose name a command is sent, if it is not the sender's own. */
export function principalOf(command: Command): RegentId | undefined {
  return takesProxy(command) ? command.for : undefined
}

/** Tells the regent alone. Everyone else gets just the events that the regent's own command would have made. */
export function noteProxy(world: CampaignWorld, command: Command): void {
  if (!takesProxy(command) || command.for === undefined) return
  const when = 'turn' in command ? { turn: command.turn, phase: command.phase } : null
  world.confide({ type: 'referee-acted', regent: command.for, command: command.type, when })
}
