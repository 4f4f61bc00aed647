import { CampaignWorld, EMPTY_STATE, type State } from '@leyline/campaign'
import { keyedDice } from '@leyline/rules/dice'
import { decideScene, liveAction, type ActCommand, type Stage } from '@leyline/scenes'

/** Live-action magic throws no dice. */
const NO_DICE = keyedDice('')

export function mageIn({ characters }: Stage, id: string): liveAction.Mage | undefined {
  return Object.values(characters)
    .filter(liveAction.isMage)
    .find((mage) => mage.id === id)
}

/** What the server will make of these acts, by its own rules. One that it has already heard is not counted again. */
export function predict(stage: Stage, seat: string, acts: readonly ActCommand[]): State {
  let state: State = { ...EMPTY_STATE, stage }
  for (const act of acts.filter(({ by, at }) => !mageIn(stage, by)?.heard.includes(Number(at)))) {
    const world = new CampaignWorld(state, NO_DICE, Number(act.at))
    if (!decideScene(world, seat, act)) state = world.state
  }
  return state
}
