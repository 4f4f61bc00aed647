import { EMPTY_STATE, evolve, type State } from '@leyline/campaign'
import type { GameEvent } from '@leyline/events'
import type { OrderPhase } from '@leyline/rules/kernel'
import { moved, currentStep, START, type Position } from './position.ts'

/** All that follows from a stream of events: what is known, and where the turn stands. */
export interface Game {
  readonly state: State
  readonly position: Position
}

export const NEW_GAME: Game = { state: EMPTY_STATE, position: START }

export function advance({ state, position }: Game, event: GameEvent): Game {
  return { state: evolve(state, event), position: moved(position, event) }
}

export function replay(events: Iterable<GameEvent>, from: Game = NEW_GAME): Game {
  let game = from
  for (const event of events) game = advance(game, event)
  return game
}

/** A step in which the machine waits for people. */
export interface OpenStep {
  readonly turn: number
  readonly phase: OrderPhase
  readonly step: 'orders' | 'reactions' | 'review'
}

/** Null once the campaign has ended, and in the middle of a resolution, where only a replay ever stops. */
export function openStep({ position }: Pick<Game, 'position'>): OpenStep | null {
  const place = currentStep(position)
  if (!place || place.phase === 'dissipation') return null
  const { turn, phase, step } = place
  return step === 'orders' || step === 'reactions' || step === 'review' ? { turn, phase, step } : null
}
