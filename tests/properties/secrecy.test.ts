import { isDeepStrictEqual } from 'node:util'
import { Chance, describeVariant, pairwiseVariants, randomOrder, type Move } from '@leyline/bots'
import { EMPTY_STATE, packState, tell, type State } from '@leyline/campaign'
import type { Dice } from '@leyline/rules/dice'
import { isRefusal, REFEREE, type Refusal, type Viewer } from '@leyline/rules/kernel'
import { kindsOpenTo, ORDER_KINDS } from '@leyline/rules/orders'
import { livingRegents, provincesSeenBy, Sight } from '@leyline/rules/world'
import { seatOf } from '@leyline/scenes'
import { advance, execute, NEW_GAME, openStep, replay, type Game, type Outcome } from '@leyline/turn'
import { beforeAll, describe, expect, test } from 'vitest'
import { randomCampaign, type Campaign } from './campaigns.ts'
import { SECRETS } from './secrets.ts'
import { streamOf, viewersOf } from './viewers.ts'

/** A seat has its own characters' sheets and dice, and the scenes that they are in. */
function stageShareOf({ stage }: State, viewer: Viewer) {
  const isOwn = (id: string) => seatOf(stage.roster[id]!) === viewer
  const own = (table: object) => Object.fromEntries(Object.entries(table).filter(([id]) => isOwn(id)))
  const scenes = stage.scenes.filter(({ present }) => present.some(isOwn))
  return { ...stage, characters: own(stage.characters), throws: own(stage.throws), scenes, scenesSeen: scenes.length }
}

/** What a viewer's replay should hold. Any part of the state that is not named here is taken to be public. */
function shareOf(truth: State, viewer: Viewer) {
  const packed = packState(truth)
  if (viewer === REFEREE) return packed
  const isHidden = truth.options.sources === 'hidden'
  return {
    ...packed,
    ancientLines: EMPTY_STATE.ancientLines,
    review: EMPTY_STATE.review,
    stage: stageShareOf(truth, viewer),
    domains: packed.domains.filter(({ regent }) => regent === viewer),
    provinces: packed.provinces.map((province) => ({
      ...province,
      holdings: province.holdings.filter(({ type, regent }) => !isHidden || type !== 'source' || regent === viewer),
    })),
  }
}

/** All that the sender of a command is sent back. */
function answerTo({ viewer, command }: Move, game: Game, dice: Dice): Refusal | object {
  const outcome = execute(game, viewer, command, dice)
  return isRefusal(outcome) ? outcome : { warnings: outcome.warnings, events: streamOf(viewer, outcome.entries) }
}

function closesStep({ before, outcome }: { before: Game; outcome: Outcome }): boolean {
  return !isDeepStrictEqual(openStep(before), openStep(outcome.game))
}

describe.each(pairwiseVariants().map((options) => [describeVariant(options), options] as const))(
  '%s',
  (name, options) => {
    let campaign: Campaign
    beforeAll(() => {
      campaign = randomCampaign(`secrecy ${name}`, options)
    })

    test('each viewer’s replay is the true state, less what he may not see', () => {
      const { founding, played } = campaign
      for (const viewer of viewersOf(founding.game.state)) {
        let own = replay(streamOf(viewer, founding.entries))
        for (const move of played) {
          const { entries, game: truth } = move.outcome
          own = replay(streamOf(viewer, entries), own)
          if (!closesStep(move)) continue
          expect(own.position).toEqual(truth.position)
          expect(packState(own.state)).toEqual(shareOf(truth.state, viewer))
          if (viewer === REFEREE || truth.state.regents.has(viewer))
            expect(provincesSeenBy(own.state, viewer)).toEqual(provincesSeenBy(truth.state, viewer))
        }
      }
    })

    test('each viewer’s chronicle can be told from his own stream', () => {
      for (const viewer of viewersOf(campaign.end.state)) {
        let game = NEW_GAME
        const sentences = streamOf(viewer, campaign.log).map((event) => {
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
          if (!closesStep(move) || open?.step !== 'orders') continue
          // The orders are drawn up from anyone's sight, so that they guess at lines and sources that do exist.
          for (const author of [viewer, chance.pick(campaign.setup.regents)!.id]) {
            const sight = new Sight(truth.state, author)
            const kinds = kindsOpenTo(sight, open.phase).flatMap(({ kind, barred }) => (barred ? [] : kind))
            const orders = [randomOrder(sight, chance.pick(kinds) ?? ORDER_KINDS[0]!, chance)]
            const probe: Move = {
              viewer,
              command: { type: 'orders', turn: open.turn, phase: open.phase, orders, ready: false },
            }
            const answer = answerTo(probe, truth, campaign.dice)
            expect(answer).toEqual(answerTo(probe, own, campaign.dice))
            answers.push(answer)
          }
        }
      }
      expect(new Set(answers.map(isRefusal))).toEqual(new Set([true, false]))
    })

    // A secret has come into play when it changes what happens to its owner.
    test('a secret that does not come into play changes nothing that anyone else receives', () => {
      const chance = new Chance(name)
      const compared = new Set<string>()
      for (const { viewer: sender, command, before, outcome } of campaign.played.filter(closesStep)) {
        for (const [secret, twinOf] of Object.entries(SECRETS)) {
          const owners = chance.shuffled(livingRegents(before.state).filter(({ id }) => id !== sender))
          const [owner, twin] =
            owners.map(({ id }) => [id, twinOf(before.state, id, chance)] as const).find(([, made]) => made) ?? []
          if (!owner || !twin) continue
          const other = execute({ ...before, state: twin.state }, sender, command, campaign.dice)
          if (isRefusal(other)) throw new Error(`${owner}’s ${secret} had ${sender} refused: ${other.message}`)
          if (!twin.isInert && !isDeepStrictEqual(streamOf(owner, other.entries), streamOf(owner, outcome.entries)))
            continue

          compared.add(secret)
          expect(other.warnings).toEqual(outcome.warnings)
          for (const viewer of viewersOf(before.state).filter((seat) => seat !== owner && seat !== REFEREE)) {
            const [truly, otherwise] = [streamOf(viewer, outcome.entries), streamOf(viewer, other.entries)]
            if ([...truly, ...otherwise].some((event) => twin.reveals?.(event))) continue
            expect(otherwise, `${viewer} can tell ${owner}’s ${secret}`).toEqual(truly)
          }
        }
      }
      const possible = Object.keys(SECRETS).filter(
        (secret) => secret !== 'hiddenSource' || options.sources === 'hidden',
      )
      expect([...compared].sort()).toEqual(possible.sort())
    })
  },
)
