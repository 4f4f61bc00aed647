import { keyedDice } from '@leyline/rules/dice'
import { readScenario } from '@leyline/scenario'
import { hashOf, newSecret, write, type NewCampaign } from '@leyline/store'
import { alarmAt, found, type Outcome } from '@leyline/turn'
import { seatsOf } from '../campaign/seats.ts'

/** A campaign ready to be stored. It is plain data, so it can come from another thread. */
export interface PreparedCampaign extends NewCampaign {
  readonly warnings: readonly string[]
  /** Which of the seats are characters'. */
  readonly characters: readonly string[]
}

export interface PreparedScenario extends PreparedCampaign {
  /** The same for any two scenarios that come to the same world, however they are written. */
  readonly digest: string
}

/** From the first events of a founding or a fork. */
export function preparedFrom(
  { game, entries }: Outcome,
  secret: PreparedCampaign['secret'],
  at: number,
): PreparedCampaign {
  return {
    name: game.state.name,
    secret,
    at,
    alarm: alarmAt(game),
    seats: seatsOf(game.state),
    characters: Object.keys(game.state.stage.roster),
    entries: entries.map(write),
    warnings: [],
  }
}

/** All the work of founding that grows with the size of the world. Throws a `ScenarioError` if it will not do. */
export function prepareCampaign(scenario: unknown, secret = newSecret(), at = Date.now()): PreparedScenario {
  const { setup, warnings } = readScenario(scenario)
  return {
    ...preparedFrom(found(setup, keyedDice(secret), at), secret, at),
    warnings,
    digest: hashOf(JSON.stringify(setup)),
  }
}
