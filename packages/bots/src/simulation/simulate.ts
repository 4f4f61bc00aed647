import type { Setup, State } from '@leyline/campaign'
import type { Entry } from '@leyline/events'
import { keyedDice } from '@leyline/rules/dice'
import { dateName, type RegentId } from '@leyline/rules/kernel'
import { rulebookOf } from '@leyline/rules/orders'
import type { Options } from '@leyline/rules/ruleset'
import { livingRegents, POLICIES, powerOf, Sight, type Policy } from '@leyline/rules/world'
import { found } from '@leyline/turn'
import { budgetOf } from '../budget.ts'
import { audit } from './audit.ts'
import { evenWorld } from './even-world.ts'
import { violationsOf } from './invariants.ts'
import { parley } from './parley.ts'
import { richWorld } from './rich-world.ts'
import { botPlayers, selfPlay } from './self-play.ts'
import { VARIANTS } from './variants.ts'

export interface SimulationPlan {
  /** The first campaign's number. A campaign's number fixes its dice, its options and any world generated for it. */
  readonly seed: number
  readonly campaigns: number
  readonly turns: number
  /** The share of moves, from 0 to 1, that are made at random. */
  readonly randomShare: number
  /** Without one, each campaign has a world of its own. */
  readonly setup?: Setup | undefined
  /** Of the worlds that are generated. */
  readonly edition?: string | undefined
  /** Plays the setup's own options, and not each set in turn. */
  readonly keepOptions?: boolean | undefined
  /** Generates worlds of equal rulers, and plays their own options. */
  readonly equalStarts?: boolean | undefined
  /** These hold in every campaign, whatever its other options. */
  readonly war?: Options['war'] | undefined
  readonly armies?: Options['armies'] | undefined
}

export interface Fortune {
  readonly power: number
  readonly provinces: number
  readonly rp: number
  readonly gb: number
  /** The GB that they can expect in a turn, before upkeep. */
  readonly income: number
}

export interface Growth {
  readonly regent: RegentId
  readonly policy: Policy
  readonly start: Fortune
  readonly end: Fortune
}

/** How often one kind of order succeeded, failed, and had become impossible. */
export type Tally = Record<'succeeded' | 'failed' | 'void', number>

/** How often each of these came about. */
export type Warfare = Record<
  'battles' | 'alliedBattles' | 'seaBattles' | 'landings' | 'blockades' | 'alliances',
  number
>

export interface CampaignReport {
  readonly seed: number
  readonly options: Options
  readonly growth: readonly Growth[]
  /** For every kind of order, by its id. */
  readonly orders: Readonly<Record<string, Tally>>
  /** The most of the provinces that one regent ruled as any turn ended, from 0 to 1. */
  readonly largestShare: number
  /** As each turn ended, each regent's treasury in turns of income. An income under 1 GB counts as 1. */
  readonly treasuries: readonly (readonly number[])[]
  readonly warfare: Warfare
  /** A campaign stops at the first command that goes wrong. */
  readonly faults: readonly string[]
}

function fortuneOf(state: State, regent: RegentId): Fortune {
  const sight = new Sight(state, regent)
  const { rp, gb } = sight.domain
  return {
    power: powerOf(sight.lands(), regent),
    provinces: sight.realm().length,
    rp,
    gb,
    income: budgetOf(sight).income,
  }
}

function count(orders: CampaignReport['orders'], entries: readonly Entry[]): void {
  for (const { event } of entries) {
    if (event.type !== 'order-resolved' && event.type !== 'order-voided') continue
    const tally = orders[event.kind]
    if (tally) tally[event.type === 'order-voided' ? 'void' : event.success ? 'succeeded' : 'failed']++
  }
}

function countWarfare(warfare: Warfare, entries: readonly Entry[]): void {
  for (const { event } of entries) {
    if (event.type === 'battle-fought') {
      warfare.battles++
      if (event.atSea) warfare.seaBattles++
      if (event.attacker.allies?.length || event.defender.allies?.length) warfare.alliedBattles++
    }
    if (event.type === 'units-changed' && event.change.aboard === false) warfare.landings++
    if (event.type === 'province-changed' && event.change.blockader) warfare.blockades++
    if (event.type === 'treaty-proclaimed' && event.offer.alliance) warfare.alliances++
  }
}

function playCampaign(seed: number, setup: Setup, { turns, randomShare }: SimulationPlan): CampaignReport {
  const dice = keyedDice(`simulation ${seed}`)
  const { game } = found(setup, dice)
  const orders = Object.fromEntries(
    rulebookOf(setup.ruleset).kinds.map(({ id }) => [id, { succeeded: 0, failed: 0, void: 0 }]),
  )
  const inherited = new Set(violationsOf(game.state, game.state))
  let [state, when] = [game.state, game.state.now]
  let faults: string[] = []
  const warfare = { battles: 0, alliedBattles: 0, seaBattles: 0, landings: 0, blockades: 0, alliances: 0 }
  const turnEnds: Fortune[][] = []
  try {
    for (const { before, outcome } of selfPlay(game, dice, turns, botPlayers(String(seed), randomShare), parley)) {
      state = outcome.game.state
      if (outcome.entries.some(({ event }) => event.type === 'phase-resolved')) {
        count(orders, outcome.entries)
        countWarfare(warfare, outcome.entries)
        faults = [
          ...audit(before.state, outcome.entries, state),
          ...violationsOf(state, before.state).filter((violation) => !inherited.has(violation)),
        ]
      }
      if (faults.length > 0) break
      if (state.now.turn > when.turn) turnEnds.push(livingRegents(state).map(({ id }) => fortuneOf(state, id)))
      when = state.now
    }
  } catch (error) {
    faults = [error instanceof Error ? error.message : String(error)]
  }
  const growth = livingRegents(game.state).map(({ id, bot }) => ({
    regent: id,
    policy: bot ?? 'builder',
    start: fortuneOf(game.state, id),
    end: fortuneOf(state, id),
  }))
  return {
    seed,
    options: setup.options,
    growth,
    orders,
    largestShare: turnEnds.flat().reduce((most, { provinces }) => Math.max(most, provinces / state.provinces.size), 0),
    treasuries: turnEnds.map((fortunes) =>
      fortunes.map(({ gb, income }) => Math.round((100 * gb) / Math.max(1, income)) / 100),
    ),
    warfare,
    faults: faults.map((fault) => `In ${dateName(when, null)}: ${fault}`),
  }
}

/**
 * Plays campaigns of bots alone, checking the rules' invariants after every phase, and reports on each as it ends.
 * A seat without a policy plays each in turn.
 */
export function* simulate(plan: SimulationPlan): Generator<CampaignReport> {
  for (let seed = plan.seed; seed < plan.seed + plan.campaigns; seed++) {
    const { edition, equalStarts, keepOptions } = plan
    const setup =
      plan.setup ?? (equalStarts ? evenWorld(String(seed), edition) : richWorld(String(seed), undefined, edition))
    const variant = (keepOptions || equalStarts ? undefined : VARIANTS[seed % VARIANTS.length]) ?? setup.options
    const options = { ...variant, war: plan.war ?? variant.war, armies: plan.armies ?? variant.armies }
    const regents = setup.regents.map((regent, place) => ({
      ...regent,
      bot: regent.bot ?? POLICIES[(seed + place) % POLICIES.length] ?? null,
    }))
    yield playCampaign(seed, { ...setup, options, regents }, plan)
  }
}
