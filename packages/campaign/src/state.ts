import type { GameEvent } from '@leyline/events'
import { EMPTY_WORLD, evolveWorld } from '@leyline/rules/world'
import { EMPTY_STAGE, evolveStage, isSceneEvent, type State } from '@leyline/scenes'

export const EMPTY_STATE: State = { ...EMPTY_WORLD, stage: EMPTY_STAGE }

/** Records an event. It never rolls, checks or reads the ruleset, so no later rule can change how a log replays. */
export function evolve(state: State, event: GameEvent): State {
  return isSceneEvent(event) ? { ...state, stage: evolveStage(state.stage, event) } : evolveWorld(state, event)
}
