import { isDeepStrictEqual } from 'node:util'
import type { Command, Setup } from '@leyline/campaign'
import type { Entry } from '@leyline/events'
import type { Dice } from '@leyline/rules/dice'
import { isRefusal, type Refusal, type Viewer } from '@leyline/rules/kernel'
import { execute, fork, found, runClock, refundOutage, openStep, PhaseFinder } from '@leyline/turn'
import type { Game, Outcome, PastPhase } from '@leyline/turn'

/** What a server does to a campaign with no command from any seat. */
type ServerAction = { type: 'alarm' } | { type: 'outage'; from: number } | { type: 'fork'; name: string }

export interface Move {
  viewer: Viewer
  command: Command | ServerAction
  /** A minute after the last move, if it is left out. */
  at?: number
}

export interface Played extends Required<Move> {
  before: Game
  /** The phase that a rewind or a fork goes back to. */
  past: PastPhase | undefined
  outcome: Outcome
}

/** A campaign as far as it has been played. Playing on makes a new one, so that a move can be tried and dropped. */
export interface Campaign {
  setup: Setup
  dice: Dice
  founding: Outcome
  played: readonly Played[]
  game: Game
  at: number
}

const MINUTE = 60_000
export const FOUNDED_AT = Date.UTC(2030, 2, 25)

export function foundCampaign(setup: Setup, dice: Dice): Campaign {
  const founding = found(setup, dice, FOUNDED_AT)
  return { setup, dice, founding, played: [], game: founding.game, at: FOUNDED_AT }
}

export function logOf({ founding, played }: Campaign): Entry[] {
  return [...founding.entries, ...played.flatMap(({ outcome }) => outcome.entries)]
}

export function findPhase(log: readonly Entry[], when: { turn: number; phase: string }): PastPhase | undefined {
  const finder = new PhaseFinder(when)
  for (const { event } of log) finder.add(event)
  return finder.pastPhase
}

export function outcomeOf({ viewer, command, at, before, past }: Omit<Played, 'outcome'>, dice: Dice) {
  if (command.type === 'alarm') return runClock(before, dice, at)!
  if (command.type === 'outage') return refundOutage(before, dice, { from: command.from, to: at })
  if (command.type === 'fork') return fork(past!, command.name, dice, at)
  return execute(before, viewer, command, dice, { at, past })
}

/** A fork is made of the open phase, so that its log goes on from the whole of this one. */
function pastFor(campaign: Campaign, { command }: Move): PastPhase | undefined {
  if (command.type === 'fork') return findPhase(logOf(campaign), campaign.game.state.now)
  return command.type === 'rewind' ? findPhase(logOf(campaign), command) : undefined
}

export function tryMove(campaign: Campaign, move: Move): Campaign | Refusal {
  const { viewer, command, at = campaign.at + MINUTE } = move
  const sent = { viewer, command, at, before: campaign.game, past: pastFor(campaign, move) }
  const outcome = outcomeOf(sent, campaign.dice)
  if (isRefusal(outcome)) return outcome
  return { ...campaign, played: [...campaign.played, { ...sent, outcome }], game: outcome.game, at }
}

export function play(campaign: Campaign, move: Move): Campaign {
  const next = tryMove(campaign, move)
  if (!isRefusal(next)) return next
  throw new Error(`${move.viewer} was refused: ${next.message} The command: ${JSON.stringify(move.command)}`)
}

/** What has been recorded since an earlier point of the same campaign. */
export function entriesSince(earlier: Campaign, { played }: Campaign): Entry[] {
  return played.slice(earlier.played.length).flatMap(({ outcome }) => outcome.entries)
}

export function closesStep({ before, outcome }: Played): boolean {
  return !isDeepStrictEqual(openStep(before), openStep(outcome.game))
}

export function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value))
}
