import type { GameEvent } from '@leyline/events'
import type { SceneHooks } from '@leyline/rules/seam'
import { World } from '@leyline/rules/world'
import { openAdventure, reviewStage, type State } from '@leyline/scenes'
import { evolve } from './state.ts'

/** A decision in the making, with the two sides of the seam joined. */
export class CampaignWorld extends World<State, GameEvent> {
  protected readonly evolve = evolve

  readonly scenes: SceneHooks = {
    landChanged: () => reviewStage(this),
    adventureBegun: (regent, adventure) => openAdventure(this, regent, adventure),
  }

  trial(): CampaignWorld {
    return new CampaignWorld(this.state, this.dice, this.at)
  }
}
