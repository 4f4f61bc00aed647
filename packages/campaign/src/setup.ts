import { foundWorld, startCampaign, type WorldSetup } from '@leyline/rules/setup'
import { foundStage, type StageSetup } from '@leyline/scenes'
import type { CampaignWorld } from './world.ts'

/** All that a campaign is founded from, checked and with every default filled in. */
export interface Setup extends WorldSetup {
  readonly stage?: StageSetup
}

export function foundCampaign(world: CampaignWorld, setup: Setup): void {
  foundWorld(world, setup)
  if (setup.stage) foundStage(world, setup.stage)
  startCampaign(world, setup.start)
}
