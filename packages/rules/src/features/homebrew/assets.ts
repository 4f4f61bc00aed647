import { named } from '../../kernel/maps.ts'
import { forbid, refuse } from '../../kernel/refusal.ts'
import { keysInPlay, nounOf, titleOf } from '../../world/homebrew/homebrew.ts'
import { MOST_ASSETS, type Asset } from '../../world/homebrew/lasting.ts'
import { describeEntry } from '../../world/homebrew/wording.ts'
import { isPresent } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import { refuseIfInvaded } from '../land/rule.ts'
import { inLands } from '../orders/candidates.ts'
import { inPlay, pick, province, titled } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'

function countOf({ domain }: Sight, wanted: Asset): number {
  return domain.assets.filter((built) => built.asset === wanted.asset && built.in === wanted.in).length
}

function assetText(asset: Asset, { ruleset, where }: Sight): string {
  return `${nounOf(ruleset, 'assets', asset.asset)} in ${where(asset.in)}`
}

export const buildAsset = defineOrder({
  id: 'build-asset',
  title: 'Build an asset',
  group: 'House rules',
  takes: 'free action',
  figures: {},
  fields: { asset: inPlay('Asset', 'assets'), in: province('Province', inLands) },
  explain: (_, ruleset) =>
    [
      'Builds at once, in a province where you rule or have a holding. An asset is lost if you cannot pay its upkeep, or have nothing else left in the province. It does nothing while another’s army occupies it.',
      ...keysInPlay(ruleset, 'assets').map(
        (key) => `${titleOf(ruleset, 'assets', key)}: ${describeEntry(ruleset, 'assets', key)}`,
      ),
    ].join('\n'),
  describe: (order, sight) => `build the ${assetText(order, sight)}`,
  plan({ asset: key, in: id }, sight) {
    const asset = { asset: key, in: id }
    const kind = named(sight.ruleset.homebrew.assets, key)
    if (!kind) return forbid(`This campaign has no asset called ${key}.`)
    if (!isPresent(sight.province(id), sight.me.id))
      return refuse('no-holding', `You neither rule ${sight.where(id)} nor have a holding there.`)
    if (countOf(sight, asset) >= (kind.limit ?? Infinity))
      return forbid(`You may have no further ${assetText(asset, sight)}.`)
    if (sight.domain.assets.length >= MOST_ASSETS) return forbid(`You cannot have more than ${MOST_ASSETS} assets.`)
    return (
      refuseIfInvaded(sight, id) ?? {
        gb: kind.gb,
        rp: kind.rp,
        succeed({ world }) {
          world.confide({ type: 'asset-gained', regent: sight.me.id, asset, reason: 'newly built' })
        },
      }
    )
  },
})

export const abandonAsset = defineOrder({
  id: 'abandon-asset',
  title: 'Abandon an asset',
  group: 'House rules',
  takes: 'free action',
  figures: {},
  fields: {
    asset: pick('Asset', ({ domain }) => domain.assets.map(({ asset }) => asset), titled('assets')),
    in: province('Province', ({ domain }, draft) =>
      domain.assets.flatMap((built) => (built.asset === draft.asset ? built.in : [])),
    ),
  },
  explain: () => 'Gives up an asset, and with it its upkeep. Nothing is paid back.',
  barred: ({ domain }) => (domain.assets.length === 0 ? forbid('You have no asset.') : undefined),
  describe: (order, sight) => `abandon the ${assetText(order, sight)}`,
  plan({ asset: key, in: id }, sight) {
    const asset = { asset: key, in: id }
    if (countOf(sight, asset) === 0) return forbid(`You have no ${assetText(asset, sight)}.`)
    return {
      succeed({ world }) {
        world.confide({ type: 'asset-lost', regent: sight.me.id, asset, reason: 'abandoned' })
      },
    }
  },
})
