import type { State } from '@leyline/campaign'
import { delayFor, stoppedAt } from '@leyline/rules/clock'
import { SPECTATOR } from '@leyline/rules/kernel'
import type { Game } from '@leyline/turn'
import type { LoadedCampaign } from '../campaign/loaded-campaign.ts'

/** A campaign as its spectators have it. All that is shown to anyone without a seat is made from this. */
export interface Spectacle {
  readonly id: string
  readonly game: Game
  readonly state: State
  /** How many events of the spectators' stream it holds. */
  readonly length: number
  /** How far behind play it is kept, in milliseconds. */
  readonly delay: number
  /** Whether the delay is holding something back, so that it will change though nobody acts. */
  readonly isBehind: boolean
  readonly isArchived: boolean
}

export async function spectate({ record, views, game: truth }: LoadedCampaign): Promise<Spectacle> {
  const delay = delayFor(truth.state.options, SPECTATOR)
  const length = await views.lengthFor({ viewer: SPECTATOR, delay })
  const game = await views.replayer(SPECTATOR, delay).upTo(length)
  const isBehind = length < (await views.lengthFor({ viewer: SPECTATOR, delay: 0 }))
  return {
    id: record.id,
    game,
    state: game.state,
    length,
    delay,
    isBehind,
    isArchived: record.archivedAt !== undefined,
  }
}

/** The open step's deadline, unless its clock stands still. */
export function runningDeadline({ clock, ended }: State): number | null {
  return clock.deadline && !ended && stoppedAt(clock) === null ? clock.deadline.at : null
}
