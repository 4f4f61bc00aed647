// The seam between the game of scenes and the domain game, from this side: all that scenes do to a domain.
import type { GameEvent, SceneEvent } from '@leyline/events'
import type { Tellers } from '@leyline/rules/chronicle'
import type { ProvinceId, Refusal, RegentId } from '@leyline/rules/kernel'
import { accessOf, showLines } from '@leyline/rules/ley'
import { makeRuling } from '@leyline/rules/rulings'
import { Sight, type World, type WorldState } from '@leyline/rules/world'
import type { Scene, Stage } from './stage/stage.ts'

/** A campaign as one viewer knows it: the domain game, and the whole stage beside it. */
export interface State extends WorldState {
  readonly stage: Stage
}

/** A decision in the making that may change either game. */
export type StagedWorld = World<State, GameEvent>

export type SceneTellers = Tellers<SceneEvent, State>

/** The level of magic that a regent can draw on in a province, as far as this viewer knows. */
export function accessIn(state: State, regent: RegentId, place: ProvinceId): number {
  return state.domains.has(regent) ? (accessOf(new Sight(state, regent)).get(place) ?? 0) : 0
}

/** Shows a regent the borders of a province that rival ley lines cross. */
export function divineLines(world: StagedWorld, regent: RegentId, place: ProvinceId): void {
  showLines(world, regent, place, new Set([place]))
}

/** Answers the matter that an adventure's scene stood for, if it is still waiting. */
export function settleAdventure(world: StagedWorld, adventure: NonNullable<Scene['adventure']>, text: string): void {
  if (world.domain(adventure.regent).matters.some(({ id, kind }) => id === adventure.matter && kind === 'adventure'))
    world.confide({ type: 'matter-settled', ...adventure, text })
}

/** What was won or lost in a scene reaches a domain as an ordinary ruling. */
export function payDomain(
  world: StagedWorld,
  payment: { regent: RegentId; rp: number; gb: number; reason: string },
): Refusal | undefined {
  return makeRuling(world, { do: 'adjust-treasury', ...payment })
}
