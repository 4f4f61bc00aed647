import { Chance, randomOrder } from '@leyline/bots'
import { packState, tell, type Command } from '@leyline/campaign'
import type { Dice } from '@leyline/rules/dice'
import { isRefusal, REFEREE, type Refusal, type Viewer } from '@leyline/rules/kernel'
import { kindsOpenTo, rulebookOf, quoteOrders, vetOrders } from '@leyline/rules/orders'
import { DEFAULT_RULESET } from '@leyline/rules/ruleset'
import { provincesSeenBy, Sight } from '@leyline/rules/world'
import { advance, execute, NEW_GAME, openStep, replay, type Game } from '@leyline/turn'
import { describe, expect, test } from 'vitest'
import { closesStep, logOf, type Campaign, outcomeOf } from './campaign.ts'
import { missingFrom } from './coverage.ts'
import { IS_QUICK, randomCampaigns } from './random-campaigns.ts'
import { byProxy } from './random-hand.ts'
import { expectSame } from './same.ts'
import { SECRETS } from './secrets.ts'
import { scenesKnownAfter, scenesOpenTo, shareOf, withPagesSorted } from './shares.ts'
import { compareWithTwins, type Comparison } from './twins.ts'
import { streamOf, viewersEver, viewersOf } from './viewers.ts'

/** All that the sender of a command is sent back. */
function answerTo(viewer: Viewer, command: Command, game: Game, dice: Dice): Refusal | object {
  const outcome = execute(game, viewer, command, dice)
  return isRefusal(outcome) ? outcome : { warnings: outcome.warnings, events: streamOf(viewer, outcome.entries) }
}

const campaigns = randomCampaigns('secrecy')
const comparisons = new Map<Campaign, Comparison[]>()

function comparisonsIn(name: string, campaign: Campaign): Comparison[] {
  if (!comparisons.has(campaign)) comparisons.set(campaign, compareWithTwins(campaign, new Chance(name)))
  return comparisons.get(campaign)!
}

describe.each(campaigns)('%s', (name, campaign) => {
  test('each viewer’s replay is the true state, less what they may not see', () => {
    const { founding, played } = campaign
    for (const viewer of viewersEver(campaign)) {
      let own = replay(streamOf(viewer, founding.entries))
      let scenes = scenesOpenTo(viewer, founding.game.state.stage)
      for (const move of played) {
        const { entries, game: truth } = move.outcome
        own = replay(streamOf(viewer, entries), own)
        scenes = scenesKnownAfter(move, viewer, scenes)
        if (move.command.type === 'orders' && !closesStep(move)) continue
        expect(own.position).toEqual(truth.position)
        expectSame(
          withPagesSorted(packState(own.state)),
          withPagesSorted(shareOf(truth.state, viewer, { scenes, scenesSeen: own.state.stage.scenesSeen })),
        )
        if (viewer === REFEREE || truth.state.regents.has(viewer))
          expectSame(provincesSeenBy(own.state, viewer), provincesSeenBy(truth.state, viewer))
      }
    }
  })

  test('each viewer’s chronicle can be told from their own stream', () => {
    for (const viewer of viewersEver(campaign)) {
      let game = NEW_GAME
      const sentences = streamOf(viewer, logOf(campaign)).map((event) => {
        const tale = tell(event, game.state)
        game = advance(game, event)
        return tale?.text ?? ''
      })
      expect(sentences.filter((text) => /undefined|NaN|\[object |\[native /.test(text))).toEqual([])
    }
  })

  test('an order gets the same answer, refusal or not, as in a world with none of the rivals’ secrets', () => {
    const chance = new Chance(name)
    const answers = []
    for (const { id: viewer } of campaign.setup.regents) {
      let own = replay(streamOf(viewer, campaign.founding.entries))
      for (const move of campaign.played) {
        const { entries, game: truth } = move.outcome
        own = replay(streamOf(viewer, entries), own)
        const open = openStep(truth)
        if (!closesStep(move) || open?.step !== 'orders' || !truth.state.regents.has(viewer)) continue
        // The orders are drawn up from anyone's sight, so that they guess at lines and sources that do exist.
        for (const author of [viewer, chance.pick([...truth.state.regents.keys()])!]) {
          const sight = new Sight(truth.state, author)
          const kinds = kindsOpenTo(sight, open.phase).flatMap(({ kind, barred }) => (barred ? [] : kind))
          const orders = [randomOrder(sight, chance.pick(kinds) ?? rulebookOf(DEFAULT_RULESET).kinds[0]!, chance)]
          const probe = { type: 'orders', turn: open.turn, phase: open.phase, orders, ready: false } as const
          const answer = answerTo(viewer, probe, truth, campaign.dice)
          expect(answer).toEqual(answerTo(viewer, probe, own, campaign.dice))
          answers.push(answer)
        }
      }
    }
    expect(new Set(answers.map(isRefusal))).toEqual(new Set([true, false]))
  })

  test('a rehearsal gives the same quotes over the truth as in the browser, and refuses what the server does', () => {
    const refusalsIn = (quotes) => quotes.map(({ refusal }) => refusal !== null).includes(true)
    let compared = 0
    for (const { id: viewer } of campaign.setup.regents) {
      let own = replay(streamOf(viewer, campaign.founding.entries))
      for (const { viewer: sender, command, before, outcome } of campaign.played) {
        if (sender === viewer && command.type === 'orders' && command.orders.length > 1) {
          const [truth, known] = [new Sight(before.state, viewer), new Sight(own.state, viewer)]
          const orders = command.orders.toReversed()
          for (const when of [command, { turn: command.turn + 1, phase: command.phase }]) {
            const quotes = quoteOrders(known, when, orders)
            expect(quoteOrders(truth, when, orders)).toEqual(quotes)
            expect(refusalsIn(vetOrders(truth, when, orders))).toBe(refusalsIn(quotes))
          }
          compared++
        }
        own = replay(streamOf(viewer, outcome.entries), own)
      }
    }
    expect(compared).toBeGreaterThan(0)
  })

  test('when the referee makes a regent’s move, that regent is told, and nobody else can tell', () => {
    const compared = new Set<string>()
    for (const move of campaign.played) {
      const [proxy, { state }] = [byProxy(move), move.before]
      // A bot is ready whatever it is sent, so its own moves are compared only when they say so too.
      const isBotUnready = state.regents.get(move.viewer)?.bot && 'ready' in move.command && !move.command.ready
      if (!proxy || isBotUnready || (compared.has(move.command.type) && !closesStep(move))) continue
      const other = outcomeOf({ ...move, ...proxy }, campaign.dice)
      if (state.options.referee === 'none') expect(other).toMatchObject({ code: 'forbidden' })
      else {
        expect(streamOf(move.viewer, other.entries)[0]).toMatchObject({ type: 'referee-acted', regent: move.viewer })
        for (const viewer of viewersOf(state).filter((seat) => seat !== REFEREE && seat !== move.viewer))
          expectSame(streamOf(viewer, other.entries), streamOf(viewer, move.outcome.entries))
      }
      compared.add(move.command.type)
    }
    expect([...compared]).toEqual(expect.arrayContaining(['orders', 'offer', 'treaty']))
  })

  test('a secret that does not come into play changes nothing that anyone else receives', () => {
    expect(comparisonsIn(name, campaign).length).toBeGreaterThan(campaign.played.filter(closesStep).length)
  })
})

test.skipIf(IS_QUICK)(
  'every secret, every kind of order carried out and every type of event is compared with a twin',
  () => {
    const all = campaigns.flatMap(([name, campaign]) => comparisonsIn(name, campaign))
    expect(missingFrom(all.flatMap(({ entries }) => entries))).toEqual([])
    expect(Object.keys(SECRETS).filter((secret) => !all.some((made) => made.secret === secret))).toEqual([])
  },
)
