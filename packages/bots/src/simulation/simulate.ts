import type { Setup, State } from '@leyline/campaign'
import type { Entry } from '@leyline/events'
import { keyedDice } from '@leyline/rules/dice'
import { dateName, type RegentId } from '@leyline/rules/kernel'
import { rulebookOf } from '@leyline/rules/orders'
import type { Options } from '@leyline/rules/ruleset'
import { livingRegents, POLICIES, powerOf, Sight, type Policy } from '@leyline/rules/world'
import { found } from '@leyline/turn'
import { audit } from './audit.ts'
import { violationsOf } from './invariants.ts'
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
}

export interface Fortune {
  readonly power: number
  readonly provinces: number
  readonly rp: number
  readonly gb: number
}

export interface Growth {
  readonly regent: RegentId
  readonly policy: Policy
  readonly start: Fortune
  readonly end: Fortune
}

/** How often one kind of order succeeded, failed, and had become impossible. */
export type Tally = Record<'succeeded' | 'failed' | 'void', number>

export interface CampaignReport {
  readonly seed: number
  readonly options: Options
  readonly growth: readonly Growth[]
  /** For every kind of order, by its id. */
  readonly orders: Readonly<Record<string, Tally>>
  /** A campaign stops at the first command that goes wrong. */
  readonly faults: readonly string[]
}

function fortuneOf(state: State, regent: RegentId): Fortune {
  const sight = new Sight(state, regent)
  const { rp, gb } = sight.domain
  return { power: powerOf(sight.lands(), regent), provinces: sight.realm().length, rp, gb }
}

function count(orders: CampaignReport['orders'], entries: readonly Entry[]): void {
  for (const { event } of entries) {
    if (event.type !== 'order-resolved' && event.type !== 'order-voided') continue
    const tally = orders[event.kind]
    if (tally) tally[event.type === 'order-voided' ? 'void' : event.success ? 'succeeded' : 'failed']++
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
  try {
    for (const { before, outcome } of selfPlay(game, dice, turns, botPlayers(String(seed), randomShare))) {
      state = outcome.game.state
      if (outcome.entries.some(({ event }) => event.type === 'phase-resolved')) {
        count(orders, outcome.entries)
        faults = [
          ...audit(before.state, outcome.entries, state),
          ...violationsOf(state, before.state).filter((violation) => !inherited.has(violation)),
        ]
      }
      if (faults.length > 0) break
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
    faults: faults.map((fault) => `In ${dateName(when, null)}: ${fault}`),
  }
}

/**
 * Plays campaigns of bots alone, checking the rules' invariants after every phase, and reports on each as it ends.
 * A seat without a policy plays each in turn.
 */
export function* simulate(plan: SimulationPlan): Generator<CampaignReport> {
  for (let seed = plan.seed; seed < plan.seed + plan.campaigns; seed++) {
    const setup = plan.setup ?? richWorld(String(seed), undefined, plan.edition)
    const options = (plan.keepOptions ? undefined : VARIANTS[seed % VARIANTS.length]) ?? setup.options
    const regents = setup.regents.map((regent, place) => ({
      ...regent,
      bot: regent.bot ?? POLICIES[(seed + place) % POLICIES.length] ?? null,
    }))
    yield playCampaign(seed, { ...setup, options, regents }, plan)
  }
}
