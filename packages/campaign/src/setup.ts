import type { GameEvent } from '@leyline/events'
import { foundWorld, startCampaign, type WorldSetup } from '@leyline/rules/setup'
import type { World } from '@leyline/rules/world'
import { foundStage, type StageSetup, type State } from '@leyline/scenes'

/** All that a campaign is founded from, checked and with every default filled in. */
export interface Setup extends WorldSetup {
  readonly stage?: StageSetup
}

export function foundCampaign(world: World<State, GameEvent>, setup: Setup): void {
  foundWorld(world, setup)
  if (setup.stage) foundStage(world, setup.stage)
  startCampaign(world, setup.start)
}
