import { botPlayers, selfPlay, type Played } from '@leyline/bots'
import { execute, found } from '@leyline/turn'
import { atMost, median, timeOf, type TargetRow } from './figures.ts'
import { DICE, worldOf } from './worlds.ts'

const REPEATS = 15

/** The commands that close the steps of a turn's three rounds, once bots have given every regent's orders and bids. */
function closingsIn(provinces: number): { regents: number; closings: Played[] } {
  const setup = worldOf(provinces, 'builder')
  const played = [...selfPlay(found(setup, DICE).game, DICE, 1, botPlayers('benchmark', 0))]
  const closings = played.filter(({ command }) => command.type === 'resolve' && command.phase.startsWith('round'))
  return { regents: setup.regents.length, closings }
}

function meanTimeOf(closings: readonly Played[]): number {
  return timeOf(() => closings.map(({ before, viewer, command }) => execute(before, viewer, command, DICE))) / 3
}

export function resolving(): TargetRow[] {
  const [large, small] = [closingsIn(1000), closingsIn(100)]
  const runs = Array.from({ length: REPEATS }, () => [meanTimeOf(large.closings), meanTimeOf(small.closings)] as const)
  const times = [median(runs.map(([time]) => time)), median(runs.map(([, time]) => time))] as const
  return [
    atMost(
      `Resolving a round of 1,000 provinces and ${large.regents} regents`,
      times,
      ' ms',
      12,
      `100 and ${small.regents}`,
    ),
  ]
}
