import { isDeepStrictEqual } from 'node:util'
import type { Chance } from '@leyline/bots'
import type { State } from '@leyline/campaign'
import type { Entry } from '@leyline/events'
import { isRefusal, REFEREE, type RegentId } from '@leyline/rules/kernel'
import { livingRegents } from '@leyline/rules/world'
import { closesStep, foundCampaign, outcomeOf, type Campaign, type Played } from './campaign.ts'
import { expectSame } from './same.ts'
import { SECRETS, type Twin } from './secrets.ts'
import { streamOf, viewersOf } from './viewers.ts'

/** What was recorded in the true world, while a twin with another `secret` sent everyone else the same. */
export interface Comparison {
  secret: string
  entries: readonly Entry[]
}

/** A move that closes a step is compared in every secret, and any other in this many. */
const TWINS_OF_A_SMALL_MOVE = 2

function expectOthersCannotTell(
  state: State,
  [owner, secret]: [RegentId, string],
  [truth, twin]: (readonly Entry[])[],
  reveals?: Twin['reveals'],
): void {
  for (const viewer of viewersOf(state).filter((seat) => seat !== owner && seat !== REFEREE)) {
    const [truly, otherwise] = [streamOf(viewer, truth!), streamOf(viewer, twin!)]
    if ([...truly, ...otherwise].some((event) => reveals?.(event))) continue
    expectSame(otherwise, truly, `${viewer} can tell ${owner}’s ${secret}`)
  }
}

function compareFounding({ setup, dice, founding }: Campaign): Comparison {
  const { regent: owner } = setup.domains.find(({ lines }) => lines.length > 0)!
  const bare = { rp: 0, gb: 0, items: [], spells: [], lines: [], sightings: [], ancientLines: [] }
  const domains = setup.domains.map((domain) => (domain.regent === owner ? { ...domain, ...bare } : domain))
  const twin = foundCampaign({ ...setup, domains, ancientLines: [] }, dice).founding
  expectOthersCannotTell(founding.game.state, [owner, 'setup'], [founding.entries, twin.entries])
  return { secret: 'setup', entries: founding.entries }
}

/** A secret has come into play when it changes what happens to its owner, and then there is nothing to compare. */
function compareMove({ dice }: Campaign, move: Played, secret: string, chance: Chance): Comparison[] {
  const { viewer: sender, command, before, past, outcome } = move
  const isRewind = command.type === 'rewind'
  const restated = isRewind && command.whole ? 'opening' : 'closing'
  const state = isRewind ? past![restated] : before.state
  for (const { id: owner } of chance.shuffled(livingRegents(state).filter(({ id }) => id !== sender))) {
    const twin = SECRETS[secret]!(state, owner, chance)
    if (!twin) continue
    const game = { ...before, state: twin.state }
    const changed = isRewind
      ? { past: { ...past!, [restated]: twin.state } }
      : { before: game, past: past && { ...past, game } }
    const other = outcomeOf({ ...move, ...changed }, dice)
    if (isRefusal(other)) {
      if (sender === REFEREE) return []
      throw new Error(`${owner}’s ${secret} had ${sender} refused: ${other.message}`)
    }
    const isInert = isRewind || twin.isInert
    if (!isInert && !isDeepStrictEqual(streamOf(owner, other.entries), streamOf(owner, outcome.entries))) return []

    expectSame(other.warnings, outcome.warnings)
    expectOthersCannotTell(before.state, [owner, secret], [outcome.entries, other.entries], twin.reveals)
    return [{ secret, entries: outcome.entries }]
  }
  return []
}

/**
 * Makes each move again in worlds that differ in one secret, and fails if anyone but its owner could tell. Of the orders
 * and bids in a step, only the last has consequences.
 */
export function compareWithTwins(campaign: Campaign, chance: Chance): Comparison[] {
  const moves = campaign.played.filter((move) => closesStep(move) || !['orders', 'bid'].includes(move.command.type))
  return [
    compareFounding(campaign),
    ...moves.flatMap((move) => {
      const made: Comparison[] = []
      for (const secret of chance.shuffled(Object.keys(SECRETS)))
        if (closesStep(move) || made.length < TWINS_OF_A_SMALL_MOVE)
          made.push(...compareMove(campaign, move, secret, chance))
      return made
    }),
  ]
}
