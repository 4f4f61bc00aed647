import { tellOfSources } from '../features/holdings/hidden-sources.ts'
import { lookAround } from '../features/intrigue/lookout.ts'
import { setStory, type StorySetup } from '../features/story/setup.ts'
import { sealComingDice } from '../features/turn/dice-keys.ts'
import { listUnits } from '../features/war/armies.ts'
import type { When } from '../kernel/calendar.ts'
import type { ClockSettings } from '../world/clock.ts'
import type { DomainSetup } from '../world/domain.ts'
import { withoutArmies } from '../world/hidden-armies.ts'
import type { AncientLine } from '../world/line.ts'
import type { Holding, Province } from '../world/province.ts'
import type { Regent } from '../world/regent.ts'
import type { Options } from '../world/ruleset/options.ts'
import type { Ruleset } from '../world/ruleset/ruleset.ts'
import type { World } from '../world/world.ts'

/** A whole world, checked and with every default filled in, from which a campaign can be founded. */
export interface WorldSetup {
  readonly name: string
  readonly start: When
  readonly options: Options
  readonly ruleset: Ruleset
  readonly clock?: ClockSettings
  readonly provinces: readonly Province[]
  readonly regents: readonly Regent[]
  readonly domains: readonly DomainSetup[]
  readonly ancientLines: readonly AncientLine[]
  readonly story?: StorySetup
}

/** Writes a campaign's first events, each to those who may know it. */
export function foundWorld(world: World, setup: WorldSetup): void {
  const { name, options, ruleset, regents } = setup
  const isSecret = ({ type }: Holding): boolean => type === 'source' && options.sources === 'hidden'
  const hidesArmies = options.armies === 'hidden'
  const provinces = setup.provinces.map((province) => ({
    ...province,
    holdings: province.holdings.filter((holding) => !isSecret(holding)),
  }))
  world.announce({
    type: 'campaign-founded',
    name,
    options,
    ruleset,
    provinces,
    regents: hidesArmies ? regents.map(withoutArmies) : regents,
  })
  for (const domain of setup.domains) world.confide({ type: 'domain-opened', regent: domain.regent, domain })
  for (const { id, holdings } of setup.provinces) {
    for (const holding of holdings.filter(isSecret))
      world.record([holding.regent], { type: 'holding-changed', in: id, holding, reason: '' })
    tellOfSources(world, id)
  }
  if (hidesArmies) listUnits(world, regents)
  if (setup.ancientLines.length > 0) world.record([], { type: 'ancient-lines-placed', lines: setup.ancientLines })
  if (setup.clock) world.announce({ type: 'clock-set', settings: setup.clock })
  if (setup.story) setStory(world, setup.story)
}

/** Ends the founding. Play begins at `start`. */
export function startCampaign(world: World, start: When): void {
  world.announce({ type: 'campaign-started', ...start })
  lookAround(world)
  sealComingDice(world)
}
