import type { Command } from '@leyline/campaign'
import type { Dice } from '@leyline/rules/dice'
import { isRefusal, REFEREE, type Viewer } from '@leyline/rules/kernel'
import { regentIn, Sight } from '@leyline/rules/world'
import { execute, openStep, type Game, type OpenStep, type Outcome } from '@leyline/turn'
import { Chance } from '../chance.ts'
import { decideFor } from '../decide.ts'
import { randomMove } from './random-player.ts'

export interface Move {
  readonly viewer: Viewer
  readonly command: Command
}

export interface Played extends Move {
  readonly before: Game
  readonly outcome: Outcome
}

/** The moves to make in an open step, in the order of their arrival. */
export type Players = (game: Game, step: OpenStep) => Move[]

/** What is said in an open step before anyone moves, where each word hangs on the last. */
export type Talks = (game: Game, step: OpenStep, dice: Dice) => Iterable<Played>

/** Every seat that is waited for moves by its policy or, this often, at random. */
export function botPlayers(seed: string, randomShare: number): Players {
  return ({ state }, step) =>
    [...(step.step === 'review' ? [] : state.waiting)].map((viewer) => {
      const sight = new Sight(state, viewer)
      const chance = new Chance(seed, viewer, step.turn, step.phase, step.step)
      const policy = regentIn(state, viewer).bot ?? 'builder'
      return {
        viewer,
        command: chance.happens(randomShare) ? randomMove(sight, step, chance) : decideFor(sight, policy, step),
      }
    })
}

function isSameStep(a: OpenStep | null, b: OpenStep | null): boolean {
  return a?.turn === b?.turn && a?.phase === b?.phase && a?.step === b?.step
}

export function play(before: Game, { viewer, command }: Move, dice: Dice): Played {
  const outcome = execute(before, viewer, command, dice)
  if (isRefusal(outcome))
    throw new Error(`${viewer} was refused: ${outcome.message} The command: ${JSON.stringify(command)}`)
  return { viewer, command, before, outcome }
}

/** Plays for some turns, closing each step that does not close itself. It throws if a move is refused or a step sticks. */
export function* selfPlay(start: Game, dice: Dice, turns: number, players: Players, talks?: Talks): Generator<Played> {
  let game = start
  const send = (move: Move): Played => {
    const played = play(game, move, dice)
    game = played.outcome.game
    return played
  }
  while (game.state.now.turn < start.state.now.turn + turns) {
    const step = openStep(game)
    if (!step) throw new Error('The campaign is stuck with no step open.')
    for (const said of talks?.(game, step, dice) ?? []) {
      game = said.outcome.game
      yield said
    }
    for (const move of players(game, step)) yield send(move)
    if (isSameStep(openStep(game), step)) yield send({ viewer: REFEREE, command: { type: 'resolve', ...step } })
    if (isSameStep(openStep(game), step)) throw new Error(`The ${step.step} step does not close.`)
  }
}
