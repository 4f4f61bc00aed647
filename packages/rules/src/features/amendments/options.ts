import { forbid, type Refusal } from '../../kernel/refusal.ts'
import { isFullWar, type Options } from '../../world/ruleset/options.ts'
import type { World } from '../../world/world.ts'
import { tellOfSources } from '../holdings/hidden-sources.ts'
import { BY_RULING } from '../rulings/kind.ts'
import { changeUnits, listUnits } from '../war/armies.ts'

/** Simple war has no standing routes, and nobody at sea. */
function haltAll(world: World): void {
  for (const { regent, routes } of world.state.domains.values()) {
    for (const {
      units,
      path: [at = ''],
    } of routes)
      world.confide({ type: 'march-halted', regent, units, in: at, reason: BY_RULING })
    changeUnits(
      world,
      regent,
      world.regent(regent).units.filter(({ aboard }) => aboard),
      { aboard: false },
    )
  }
}

export function changeOptions(world: World, options: Options): Refusal | undefined {
  const { options: old, provinces } = world.state
  if (options.referee !== old.referee)
    return forbid('options › referee: a campaign cannot do without its referee, who has seen its secrets.')
  const unveiled = [...provinces.values()]
    .map(({ id, holdings }) => ({ in: id, sources: holdings.filter(({ type }) => type === 'source') }))
    .filter(({ sources }) => sources.length > 0 && old.sources === 'hidden' && options.sources === 'public')
  world.announce({ type: 'options-changed', options, unveiled })
  if (options.sources !== old.sources) for (const id of provinces.keys()) tellOfSources(world, id)
  if (old.armies === 'hidden' && options.armies === 'public') listUnits(world, world.state.regents.values())
  if (isFullWar(old) && !isFullWar(options)) haltAll(world)
  return undefined
}
