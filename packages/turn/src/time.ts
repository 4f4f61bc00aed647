import { CampaignWorld } from '@leyline/campaign'
import { closesAt, makeUpOutage, passDeadline, remindsAt } from '@leyline/rules/clock'
import type { Dice } from '@leyline/rules/dice'
import { closeStep, drive, type Outcome } from './drive.ts'
import { openStep, type Game } from './game.ts'

/** A review has no time limit. */
function timedStep(game: Game): 'orders' | 'reactions' | undefined {
  const step = openStep(game)?.step
  return step === 'review' ? undefined : step
}

/** When the clock next has something to do: to remind the players, or to close the step. */
export function alarmAt(game: Game): number | null {
  return timedStep(game) ? (remindsAt(game.state.clock) ?? closesAt(game.state.clock)) : null
}

/** Does what the clock calls for at `at`, or gives null if that is nothing. */
export function runClock(game: Game, dice: Dice, at: number): Outcome | null {
  const step = timedStep(game)
  if (!step || at < (alarmAt(game) ?? Infinity)) return null
  const world = new CampaignWorld(game.state, dice, at)
  if (at < (closesAt(game.state.clock) ?? Infinity)) world.announce({ type: 'deadline-neared' })
  else {
    passDeadline(world, step === 'orders')
    closeStep(world, step)
  }
  return drive(world, game.position)
}

/** Gives the players back the time that an outage took from them. It has no entries if none was lost. */
export function refundOutage(
  game: Game,
  dice: Dice,
  { from, to }: { readonly from: number; readonly to: number },
): Outcome {
  const world = new CampaignWorld(game.state, dice, to)
  makeUpOutage(world, from, to)
  return drive(world, game.position)
}
