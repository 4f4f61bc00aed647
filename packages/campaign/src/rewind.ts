import { forkWorld, rewindWorld, type PastWorld } from '@leyline/rules/desk'
import { resealStage, rewindStage, settleStage, type State } from '@leyline/scenes'
import type { CommandOf } from './commands.ts'
import type { CampaignWorld } from './world.ts'

export type Past = PastWorld<State>

/** Characters and scenes go back only if the referee asks for that too, and then to the phase's opening. */
export function rewind(world: CampaignWorld, past: Past, command: CommandOf<'rewind'>): void {
  rewindWorld(world, past, command)
  if (command.scenes) rewindStage(world, past.opening.stage)
  settleStage(world)
}

/** Makes a copy of a log a campaign of its own, with new dice in both games. */
export function branchOff(world: CampaignWorld, name: string): void {
  forkWorld(world, name)
  resealStage(world)
}
