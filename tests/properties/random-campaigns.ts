import { botPlayers, Chance, describeVariant, pairwiseVariants, VARIANTS } from '@leyline/bots'
import { keyedDice } from '@leyline/rules/dice'
import { EDITIONS } from '@leyline/rules/editions'
import { isRefusal, REFEREE } from '@leyline/rules/kernel'
import { DEFAULT_OPTIONS, type Options } from '@leyline/rules/ruleset'
import { alarmAt, openStep } from '@leyline/turn'
import { entriesSince, foundCampaign, play, tryMove, type Campaign, type Move } from './campaign.ts'
import { Coverage } from './coverage.ts'
import { randomWorldAmendment } from './random-amendments.ts'
import { randomAnswer, randomLeague, randomLetter, randomOffer } from './random-diplomacy.ts'
import { byProxy, randomDismissal, randomInstructions } from './random-hand.ts'
import { randomEffect, randomHomebrewChange } from './random-homebrew.ts'
import { randomPairOfOrders } from './random-orders.ts'
import {
  randomAmendment,
  randomClockMove,
  randomRewind,
  randomRuling,
  randomSeatChange,
  randomLostSite,
  randomLostSupport,
  randomHouseRule,
} from './random-referee.ts'
import { randomAct, randomDirection } from './random-scenes.ts'
import { randomWriting } from './random-story.ts'
import { randomWorld } from './world.ts'

type Draw = (campaign: Campaign, chance: Chance) => Move | undefined

/** The moves that take effect at once: the odds that a step has each, and how often it is tried for a goal. */
const IMMEDIATE: [draw: Draw, odds: number, tries: number][] = [
  [randomRuling, 0.7, 10],
  [randomWorldAmendment, 0.3, 4],
  [randomHouseRule, 0.1, 1],
  [randomHomebrewChange, 0.1, 1],
  [randomEffect, 0.4, 2],
  [randomLostSite, 0.7, 1],
  [randomLostSupport, 0.05, 4],
  [randomAct, 1, 3],
  [randomDirection, 0.7, 5],
  [randomOffer, 0.8, 1],
  [randomLeague, 0.3, 1],
  [randomAnswer, 1, 3],
  [randomAnswer, 1, 3],
  [randomLetter, 0.2, 1],
  [randomWriting, 0.7, 3],
  [randomClockMove, 0.5, 3],
  [randomSeatChange, 0.1, 1],
  [randomInstructions, 0.1, 1],
  [randomDismissal, 0.05, 1],
  [(campaign, chance) => byProxy(randomLetter(campaign, chance)), 0.1, 1],
]
/** The quick tier plays one campaign, and does not ask that it reach everything. */
export const IS_QUICK = process.env.PROPERTIES === 'quick'

const FOG_OF_WAR = { war: 'full', armies: 'hidden' } as const
const ORDER_TRIES = 10
const MOST_EXTRA_CAMPAIGNS = 30

function isSameStep(a: Campaign, b: Campaign): boolean {
  return JSON.stringify(openStep(a.game)) === JSON.stringify(openStep(b.game))
}

function closeStep(campaign: Campaign): Campaign {
  return play(campaign, { viewer: REFEREE, command: { type: 'resolve', ...openStep(campaign.game)! } })
}

function closePhase(campaign: Campaign): Campaign {
  const next = closeStep(campaign)
  return openStep(next.game)!.step === 'orders' ? next : closePhase(next)
}

/** Plays at random, but tries several moves on the side and prefers one that reaches a goal which is still missing. */
class RandomPlay {
  campaign: Campaign
  readonly #coverage: Coverage
  /** What this campaign alone has yet to reach. It comes second, and sets the scene for goals that take several moves. */
  readonly #own = new Coverage()
  readonly #chance: Chance
  readonly #bots

  constructor(seed: string, options: Options, coverage: Coverage, edition?: string) {
    this.campaign = foundCampaign(randomWorld(seed, options, edition), keyedDice(seed))
    this.#coverage = coverage
    this.#chance = new Chance(seed)
    this.#bots = botPlayers(seed, 0.5)
    coverage.add(this.campaign.founding.entries)
  }

  #keep(next: Campaign): void {
    for (const coverage of [this.#coverage, this.#own]) coverage.add(entriesSince(this.campaign, next))
    this.campaign = next
  }

  send(move: Move): void {
    this.#keep(play(this.campaign, move))
  }

  draw(draw: Draw, odds: number, tries: number): void {
    let allowed: Campaign | undefined
    for (let tried = 0; tried < (this.#coverage.isComplete ? 1 : tries); tried++) {
      const move = draw(this.campaign, this.#chance)
      const next = move && tryMove(this.campaign, move)
      if (!next || isRefusal(next)) continue
      if (this.#coverage.newIn(entriesSince(this.campaign, next)).length > 0) return this.#keep(next)
      allowed ??= next
    }
    if (allowed && this.#chance.happens(odds)) this.#keep(allowed)
  }

  /** Each pair of orders is judged by resolving the phase with it. A regent sends one set at most. */
  #aimedOrders(): Move[] {
    const isSearching = !this.#coverage.isComplete && this.campaign.game.state.now.phase !== 'maintenance'
    const trials = Array.from({ length: isSearching ? ORDER_TRIES : 2 }, (_, tried) => {
      const pair = randomPairOfOrders(this.campaign.game, this.#chance, tried % 2 ? this.#coverage : this.#own)
      const drafts = pair.map(({ viewer, command }) => ({ viewer, command: { ...command, ready: false } }))
      const entries = entriesSince(this.campaign, closePhase(drafts.reduce(play, this.campaign)))
      return { pair, worth: 100 * this.#coverage.newIn(entries).length + this.#own.newIn(entries).length }
    })
    return trials
      .sort((a, b) => b.worth - a.worth)
      .reduce<Move[]>((chosen, { pair }) => {
        const isFree = pair.every(({ viewer }) => chosen.every((move) => move.viewer !== viewer))
        return isFree ? [...chosen, ...pair] : chosen
      }, [])
      .slice(0, 6)
  }

  /** Everyone moves, or with a deadline running, those who are not bots may let it pass. */
  #takeMoves(): void {
    const opened = this.campaign
    const step = openStep(opened.game)!
    const aimed = step.step === 'orders' ? this.#aimedOrders() : []
    const isLate = alarmAt(opened.game) !== null && this.#chance.happens(0.3)
    const rest = this.#bots(opened.game, step).filter(
      ({ viewer }) =>
        aimed.every((move) => move.viewer !== viewer) &&
        !(isLate && opened.game.state.regents.get(viewer)!.bot === null),
    )
    for (const move of [...aimed, ...rest]) this.send(move)
    while (isLate && isSameStep(opened, this.campaign)) {
      const at = Math.max(this.campaign.at, alarmAt(this.campaign.game)!)
      this.send({ viewer: REFEREE, command: { type: 'alarm' }, at })
    }
  }

  #playStep(): void {
    const { step } = openStep(this.campaign.game)!
    for (const [draw, odds, tries] of IMMEDIATE) this.draw(draw, odds, step === 'orders' ? tries : 1)
    const opened = this.campaign
    if (step === 'review') this.draw(randomAmendment, 1, 1)
    else this.#takeMoves()
    if (isSameStep(opened, this.campaign)) this.#keep(closeStep(this.campaign))
  }

  playPhases(count: number): void {
    for (let left = count; left > 0;) {
      this.#playStep()
      if (openStep(this.campaign.game)!.step === 'orders') left--
    }
  }
}

/** Two turns of play or more, with a rewind and a fork near their end, and then the end of the campaign. */
export function randomCampaign(
  seed: string,
  options: Options,
  coverage = new Coverage([]),
  edition?: string,
  phases = 8,
): Campaign {
  const random = new RandomPlay(seed, options, coverage, edition)
  random.playPhases(phases)
  random.draw(randomRewind, 1, 3)
  random.send({ viewer: REFEREE, command: { type: 'fork', name: 'Another way' } })
  random.playPhases(1)
  random.send({ viewer: REFEREE, command: { type: 'end', archive: true } })
  return random.campaign
}

/**
 * Named campaigns, under enough sets of options that every two values meet, and under every edition. While a goal is missing, more are played, and
 * those that reach one are kept. `PROPERTY_SEED` gives other campaigns.
 */
export function randomCampaigns(property: string): [name: string, campaign: Campaign][] {
  const coverage = new Coverage()
  const named = (name: string, options: Options, edition?: string): [string, Campaign] => [
    name,
    randomCampaign(`${property} ${process.env.PROPERTY_SEED ?? ''} ${name}`, options, coverage, edition),
  ]
  if (IS_QUICK) return [named('quick', { ...DEFAULT_OPTIONS, bidding: 'declared', sources: 'hidden', ...FOG_OF_WAR })]
  const campaigns = pairwiseVariants().map((options) => named(describeVariant(options), options))
  for (const { id } of EDITIONS.slice(1))
    campaigns.push(named(id, { ...DEFAULT_OPTIONS, bidding: 'declared', sources: 'hidden', ...FOG_OF_WAR }, id))
  for (const options of VARIANTS.filter(({ referee }) => referee === 'host').slice(0, MOST_EXTRA_CAMPAIGNS)) {
    if (coverage.isComplete) break
    const missing = coverage.missing.length
    const edition = coverage.editionWanted
    const extra = named(`further, ${edition}, ${describeVariant(options)}`, options, edition)
    if (coverage.missing.length < missing) campaigns.push(extra)
  }
  return campaigns
}
