import { forbid, type Refusal } from '../../kernel/refusal.ts'
import type { Options } from '../../world/ruleset/options.ts'
import type { World } from '../../world/world.ts'
import { tellOfSources } from '../holdings/hidden-sources.ts'

export function changeOptions(world: World, options: Options): Refusal | undefined {
  const { options: old, provinces } = world.state
  if (options.referee !== old.referee)
    return forbid('options › referee: a campaign cannot do without its referee, who has seen its secrets.')
  const unveiled = [...provinces.values()]
    .map(({ id, holdings }) => ({ in: id, sources: holdings.filter(({ type }) => type === 'source') }))
    .filter(({ sources }) => sources.length > 0 && old.sources === 'hidden' && options.sources === 'public')
  world.announce({ type: 'options-changed', options, unveiled })
  if (options.sources !== old.sources) for (const id of provinces.keys()) tellOfSources(world, id)
  return undefined
}
