import { Chance, describeVariant, pairwiseVariants, play, type Played } from '@leyline/bots'
import { REFEREE } from '@leyline/rules/kernel'
import { fromSnapshot, openStep, replay, toSnapshot } from '@leyline/turn'
import { beforeAll, describe, expect, test } from 'vitest'
import { randomCampaign, throughJson, type Campaign } from './campaigns.ts'
import { streamOf } from './viewers.ts'

/** The events that only acknowledge a command, and so come in the order of its arrival. */
const RECEIPTS = ['orders-saved', 'bids-placed', 'readiness-changed']

/** Shuffles the orders and bids within each step. What takes effect at once, such as a ruling or an act, stays put. */
function reordered(played: readonly Played[], chance: Chance): Played[] {
  const batches = new Map<string, Played[]>()
  for (const [place, move] of played.entries()) {
    const key = ['orders', 'bid'].includes(move.command.type) ? JSON.stringify(openStep(move.before)) : String(place)
    batches.set(key, [...(batches.get(key) ?? []), move])
  }
  return [...batches.values()].flatMap((batch) => chance.shuffled(batch))
}

describe.each(pairwiseVariants().map((options) => [describeVariant(options), options] as const))(
  '%s',
  (name, options) => {
    let campaign: Campaign
    beforeAll(() => {
      campaign = randomCampaign(`determinism ${name}`, options)
    })

    test('has scenes and treaties in it', () => {
      const types = campaign.log.map(({ event }) => event.type)
      expect(types).toEqual(expect.arrayContaining(['live-dice-thrown', 'scene-witnessed', 'treaty-signed']))
    })

    test('ends the same whatever order commands arrive in', () => {
      const { founding, played, dice, log, end } = campaign
      const moves = reordered(played, new Chance(name))
      expect(moves.map(({ viewer }) => viewer)).not.toEqual(played.map(({ viewer }) => viewer))

      let { game } = founding
      const entries = [...founding.entries]
      for (const move of moves) {
        const { outcome } = play(game, move, dice)
        game = outcome.game
        entries.push(...outcome.entries)
      }
      const history = (all: typeof log) => all.filter(({ event }) => !RECEIPTS.includes(event.type))
      expect(history(entries)).toEqual(history(log))
      expect(toSnapshot(game)).toEqual(toSnapshot(end))
    })

    test('goes on the same from a snapshot taken after every command', () => {
      let { game } = campaign.founding
      for (const move of campaign.played) {
        const { outcome } = play(
          fromSnapshot(throughJson(toSnapshot(game))),
          throughJson({ viewer: move.viewer, command: move.command }),
          campaign.dice,
        )
        expect(outcome.entries).toEqual(move.outcome.entries)
        game = outcome.game
      }
      expect(toSnapshot(game)).toEqual(toSnapshot(campaign.end))
    })

    // A replay is a fold, so carrying one on over the stored events is the same as starting it afresh each time.
    test('goes on the same from a replay of the stored log after every command', () => {
      let game = replay(throughJson(streamOf(REFEREE, campaign.founding.entries)))
      for (const move of campaign.played) {
        const { entries } = play(game, move, campaign.dice).outcome
        expect(entries).toEqual(move.outcome.entries)
        game = replay(throughJson(streamOf(REFEREE, entries)), game)
      }
      expect(toSnapshot(game)).toEqual(toSnapshot(campaign.end))
    })
  },
)
