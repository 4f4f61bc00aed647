import type { GameEvent } from '@leyline/events'
import type { Refusal, RegentId } from '@leyline/rules/kernel'
import type { Draft } from '@leyline/rules/orders'
import type { SceneHooks } from '@leyline/rules/seam'
import { World } from '@leyline/rules/world'
import { openAdventure, reviewStage, type State } from '@leyline/scenes'
import { amendCampaign } from './amendment/amend.ts'
import { evolve } from './state.ts'

/** A decision in the making, with the two sides of the seam joined. */
export class CampaignWorld extends World<State, GameEvent> {
  protected readonly evolve = evolve

  readonly scenes: SceneHooks = {
    landChanged: () => reviewStage(this),
    adventureBegun: (regent, adventure) => openAdventure(this, regent, adventure),
  }

  amend(fields: Draft, labelFor: (regent: RegentId) => string): Refusal | undefined {
    return amendCampaign(this, fields, labelFor)
  }

  trial(): CampaignWorld {
    return new CampaignWorld(this.state, this.dice, this.at)
  }
}
