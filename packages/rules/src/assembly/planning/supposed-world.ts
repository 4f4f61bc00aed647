import type { Dice } from '../../kernel/dice/dice.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import type { WorldState } from '../../world/state.ts'
import { World } from '../../world/world.ts'
import { evolveWorld } from '../evolve.ts'

/** Every die shows its middle face, or the lower of the two. */
const MIDDLING_DICE: Dice = {
  key: () => '',
  faces: ({ sides }, count) => Array.from({ length: count }, () => Math.ceil(sides / 2)),
}

/** A world in which to ask "what if". Its dice are middling, and no scene is played in it. */
export class SupposedWorld extends World {
  readonly scenes = { landChanged() {}, adventureBegun() {} }
  protected readonly evolve = evolveWorld

  constructor(state: WorldState) {
    super(state, MIDDLING_DICE)
  }

  amend(): Refusal {
    return forbid('A world that is only supposed cannot be amended.')
  }

  trial(): World {
    return new SupposedWorld(this.state)
  }
}
