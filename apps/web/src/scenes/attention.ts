import type { State } from '@leyline/campaign'
import { REFEREE, type Viewer } from '@leyline/rules/kernel'

/** How many questions wait for the referee. */
export function petitionsFor({ viewer, state }: { viewer: Viewer; state: State }): number {
  return viewer === REFEREE ? Object.values(state.stage.characters).flatMap(({ petitions }) => petitions).length : 0
}

/** Whether this seat has a character to play, or knows of a scene. */
export function hasScenes({ state: { stage } }: { state: State }): boolean {
  return stage.scenes.length > 0 || Object.keys(stage.characters).length > 0
}
