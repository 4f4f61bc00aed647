import type { GameEvent } from '@leyline/events'
import { addDomain, amendDomain } from '../../features/amendments/domains.ts'
import { addProvinces, amendHoldings, amendProvince, amendRoutes, redrawMap } from '../../features/amendments/land.ts'
import { changeOptions } from '../../features/amendments/options.ts'
import { lookAround } from '../../features/intrigue/lookout.ts'
import { paired } from '../../kernel/pairing.ts'
import { amendRegent, bringIntoPlay, unattached } from '../../features/amendments/regents.ts'
import { remove } from '../../features/amendments/removals.ts'
import { adjustClock } from '../../features/clock/commands.ts'
import { die } from '../../features/court/death.ts'
import { updateOccupations } from '../../features/land/occupation.ts'
import { BY_RULING } from '../../features/rulings/kind.ts'
import { compareWhen } from '../../kernel/calendar.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import { isSame } from '../../kernel/same.ts'
import { STOPPED_CLOCK } from '../../world/clock.ts'
import type { Options } from '../../world/ruleset/options.ts'
import type { World } from '../../world/world.ts'
import type { WorldSetup } from '../setup.ts'
import { amendArmiesAndStory } from './story.ts'

export interface AmendingContext {
  /** What a regent's ledger calls a change to the treasury. */
  labelFor(regent: RegentId): string
  /** The second game's part. It runs while both what is added and what is removed are in the world. */
  amendStage(): Refusal | undefined
}

function amendSettings(world: World, before: WorldSetup, after: WorldSetup): Refusal | undefined {
  const { name, ruleset, clock: settings = STOPPED_CLOCK.settings } = after
  if (ruleset.edition !== before.ruleset.edition)
    return forbid('edition: a running campaign cannot change its edition.')
  if (compareWhen(after.start, before.start) !== 0)
    return forbid('start: an amendment cannot change the date. Resolve phases to go on, or rewind to go back.')
  if (name !== before.name) world.announce({ type: 'campaign-renamed', name })
  if (!isSame(ruleset, before.ruleset)) world.announce({ type: 'ruleset-changed', ruleset, reason: BY_RULING })
  if (!isSame(settings, before.clock ?? STOPPED_CLOCK.settings))
    adjustClock(world, { type: 'clock', settings }, !world.state.review.isOpen)
  return undefined
}

function movesFrontLines(event: GameEvent): boolean {
  if (event.type === 'province-changed') return 'ruler' in event.change || 'castle' in event.change
  return ['options-changed', 'war-declared', 'peace-made', 'units-raised', 'units-moved', 'units-lost'].includes(
    event.type,
  )
}

/**
 * Records all that differs between two setups, of which the first is the campaign as it stands. The order is such that
 * each event leaves a world in which all that is named exists.
 */
export function amendWorld(
  world: World,
  before: WorldSetup,
  after: WorldSetup,
  { labelFor, amendStage }: AmendingContext,
): Refusal | undefined {
  const start = world.entries.length
  const provinces = paired(before.provinces, after.provinces, ({ id }) => id)
  const regents = paired(before.regents, after.regents, ({ id }) => id)
  const domains = paired(before.domains, after.domains, ({ regent }) => regent)
  // Sources and armies are hidden before any is changed, and shown only after, so that none is seen that should not be.
  const meanwhile = (key: 'sources' | 'armies'): Options[typeof key] =>
    before.options[key] === 'hidden' ? 'hidden' : after.options[key]
  const veiled = { ...after.options, sources: meanwhile('sources'), armies: meanwhile('armies') }
  const amendOptions = (from: Options, to: Options): Refusal | undefined =>
    isSame(from, to) ? undefined : changeOptions(world, to)
  const objection = amendSettings(world, before, after) ?? amendOptions(before.options, veiled)
  if (objection) return objection

  addProvinces(world, provinces)
  const newDomains = new Map(domains.added.map((domain) => [domain.regent, domain]))
  for (const regent of regents.added) {
    world.announce({ type: 'regent-added', regent: unattached(regent) })
    const domain = newDomains.get(regent.id)
    if (domain) addDomain(world, domain)
    if (!regent.dead) bringIntoPlay(world, regent)
  }
  redrawMap(world, provinces)
  if (!isSame(before.ancientLines, after.ancientLines))
    world.record([], { type: 'ancient-lines-placed', lines: after.ancientLines })
  for (const pair of regents.pairs) amendRegent(world, pair)
  for (const pair of provinces.pairs) amendProvince(world, pair)
  for (const { was, is } of domains.pairs) if (was) amendDomain(world, was, is, labelFor(is.regent))
  amendHoldings(world, provinces)
  for (const pair of provinces.pairs) amendRoutes(world, pair)
  const sourcesShown = { ...veiled, sources: after.options.sources }
  const refusal = amendOptions(veiled, sourcesShown) ?? amendStage()
  if (refusal) return refusal
  amendArmiesAndStory(world, regents, before.story, after.story)
  remove(world, provinces.removed, regents.removed)
  for (const { was, is } of regents.pairs) if (is.dead && was?.dead === false) die(world, is.id, BY_RULING)
  if (world.entries.slice(start).some(({ event }) => movesFrontLines(event))) updateOccupations(world)
  amendOptions(sourcesShown, after.options)
  lookAround(world)
  return undefined
}
