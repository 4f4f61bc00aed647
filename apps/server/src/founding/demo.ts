import type { Founded } from '@leyline/protocol'
import { REFEREE } from '@leyline/rules/kernel'
import { openStep } from '@leyline/turn'
import { DEMO_SCENARIO, DEMO_SEASONS } from '../demo/index.ts'
import type { Services } from '../services.ts'
import { prepareCampaign } from './prepare.ts'
import { storeCampaign } from './store.ts'

/** Founds the demo, and has its bots play the first seasons as they would in any campaign. */
export async function foundDemo({ store, campaigns }: Services, diceSecret?: string): Promise<Founded> {
  const founded = await storeCampaign(store, prepareCampaign(DEMO_SCENARIO, diceSecret))
  const campaign = await campaigns.get(founded.campaign)
  const end = campaign.game.state.now.turn + DEMO_SEASONS
  for (;;) {
    await campaign.settled()
    const open = openStep(campaign.game)
    if (!open || open.turn >= end) return founded
    const result = await campaign.submit({ seat: REFEREE, command: { type: 'resolve', ...open } })
    if ('code' in result) throw new Error(`The demo could not be played: ${campaign.fault?.message ?? result.message}`)
  }
}
