import type { GameEvent } from '@leyline/events'
import type { Phase, When } from '@leyline/rules/kernel'
import { initialTransition, transition } from 'xstate'
import { campaignMachine, isMoving, isReadByMachine, type MovingEvent } from './machine.ts'
import type { Context, Step } from './step.ts'

/** Where the machine stands, as plain data. */
export interface Position {
  readonly value: 'founding' | 'ended' | { readonly playing: Partial<Record<Phase, Step>> }
  readonly context: Context
}

function positionOf({ value, context }: { value: unknown; context: Context }): Position {
  return { value: value as Position['value'], context }
}

export const START: Position = positionOf(initialTransition(campaignMachine)[0])

function taken(position: Position, event: MovingEvent): Position {
  const snapshot = campaignMachine.resolveState(position)
  if (!snapshot.can(event)) throw new Error(`The turn cannot take ${event.type} at ${JSON.stringify(position.value)}`)
  return positionOf(transition(campaignMachine, snapshot, event)[0])
}

/** Every turn makes the same few moves, and to ask the machine costs more than the rest of a replay. */
const movesFromTurnZero = new Map<string, Position>()

export function moved(position: Position, event: GameEvent): Position {
  if (!isMoving(event)) return position
  if (isReadByMachine(event)) return taken(position, event)
  const from = { value: position.value, context: { ...position.context, turn: 0 } }
  const key = JSON.stringify([from, event.type])
  const to = movesFromTurnZero.get(key) ?? taken(from, event)
  movesFromTurnZero.set(key, to)
  return { value: to.value, context: { ...to.context, turn: position.context.turn + to.context.turn } }
}

export interface CurrentStep extends When {
  readonly step: Step
}

/** Null before the campaign starts, and after it ends. */
export function currentStep({ value, context }: Position): CurrentStep | null {
  const [current] = typeof value === 'string' ? [] : (Object.entries(value.playing) as [Phase, Step][])
  return current ? { turn: context.turn, phase: current[0], step: current[1] } : null
}
