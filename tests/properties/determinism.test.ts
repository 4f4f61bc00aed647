import { Chance } from '@leyline/bots'
import { summarise, summarySchema } from '@leyline/campaign'
import type { Entry } from '@leyline/events'
import { REFEREE } from '@leyline/rules/kernel'
import { fromSnapshot, openStep, replay, toSnapshot, type Game } from '@leyline/turn'
import { describe, expect, test } from 'vitest'
import {
  closesStep,
  foundCampaign,
  logOf,
  play,
  throughJson,
  type Campaign,
  type Move,
  type Played,
} from './campaign.ts'
import { missingFrom } from './coverage.ts'
import { IS_QUICK, randomCampaigns } from './random-campaigns.ts'
import { expectSame } from './same.ts'
import { streamOf } from './viewers.ts'

/** The events that only acknowledge a command, and so come in the order of its arrival. */
function isReceipt({ event }: Entry): boolean {
  if (event.type === 'misses-counted') return event.count === 0
  return ['orders-saved', 'bids-placed', 'readiness-changed'].includes(event.type)
}

/** Shuffles the orders and bids within each step. What takes effect at once, such as a ruling or an act, stays put. */
function reordered(played: readonly Played[], chance: Chance): Move[] {
  const batches = new Map<string, Played[]>()
  for (const [place, move] of played.entries()) {
    const step = JSON.stringify([move.before.state.epoch, openStep(move.before)])
    const key = ['orders', 'bid'].includes(move.command.type) ? step : String(place)
    batches.set(key, [...(batches.get(key) ?? []), move])
  }
  return [...batches.values()]
    .flatMap((batch) => chance.shuffled(batch))
    .map(({ viewer, command }, place) => ({ viewer, command, at: played[place]!.at }))
}

/** Plays a campaign again, and before every move replaces its game with what `restart` makes of the last outcome. */
function expectSameWithRestarts(original: Campaign, restart: (outcome, before?: Game) => Game): void {
  let campaign = foundCampaign(throughJson(original.setup), original.dice)
  expectSame(campaign.founding.entries, original.founding.entries)
  let game = restart(campaign.founding)
  for (const { viewer, command, at, outcome } of original.played) {
    campaign = play({ ...campaign, game }, throughJson({ viewer, command, at }))
    const again = campaign.played.at(-1)!.outcome
    expectSame(again.entries, outcome.entries)
    game = restart(again, game)
  }
  expect(toSnapshot(game)).toEqual(toSnapshot(original.game))
}

const campaigns = randomCampaigns('determinism')

test.skipIf(IS_QUICK)('the campaigns carry out every kind of order, and hold every type of event', () => {
  expect(missingFrom(campaigns.flatMap(([, campaign]) => logOf(campaign)))).toEqual([])
})

describe.each(campaigns)('%s', (name, campaign) => {
  test('has a summary that fits the published schema after every step', () => {
    for (const { outcome } of campaign.played.filter(closesStep))
      expect(summarySchema.safeParse(summarise(outcome.game.state, REFEREE)).error).toBeUndefined()
  })

  test('ends the same whatever order commands arrive in', () => {
    const moves = reordered(campaign.played, new Chance(name))
    expect(moves.map(({ viewer }) => viewer)).not.toEqual(campaign.played.map(({ viewer }) => viewer))
    const again = moves.reduce(play, foundCampaign(campaign.setup, campaign.dice))

    const history = (of: Campaign) => logOf(of).filter((entry) => !isReceipt(entry))
    const receipts = (of: Campaign) =>
      logOf(of)
        .filter(isReceipt)
        .map((entry) => JSON.stringify(entry))
    expectSame(history(again), history(campaign))
    expect(receipts(again).sort()).toEqual(receipts(campaign).sort())
    expect(toSnapshot(again.game)).toEqual(toSnapshot(campaign.game))
  })

  test('goes on the same from a snapshot taken after every command', () => {
    expectSameWithRestarts(campaign, ({ game }) => fromSnapshot(throughJson(toSnapshot(game))))
  })

  // A replay is a fold, so carrying one on over the stored events is the same as starting it afresh each time.
  test('goes on the same from a replay of the stored log after every command', () => {
    expectSameWithRestarts(campaign, ({ entries }, before) => replay(throughJson(streamOf(REFEREE, entries)), before))
  })
})
