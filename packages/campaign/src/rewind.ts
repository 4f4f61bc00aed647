import { forkWorld, rewindWorld } from '@leyline/rules/desk'
import { resealStage, rewindStage, type State } from '@leyline/scenes'
import type { CampaignWorld } from './world.ts'

/** A phase gone by: the state in which it opened, and the state in which its orders closed. */
export interface Past {
  readonly opening: State
  readonly closing: State
}

/** Characters and scenes go back only if the referee asks for that too. */
export function rewind(world: CampaignWorld, { opening, closing }: Past, reason: string, scenes: boolean): void {
  rewindWorld(world, opening, closing, reason)
  if (scenes) rewindStage(world, opening.stage)
}

/** Makes a copy of a log a campaign of its own, with new dice in both games. */
export function branchOff(world: CampaignWorld, name: string): void {
  forkWorld(world, name)
  resealStage(world)
}
