import type { ProvinceId } from '../../../kernel/ids.ts'
import { forbid, refuse } from '../../../kernel/refusal.ts'
import { counted, spaced } from '../../../kernel/words.ts'
import { distancesFrom } from '../../../world/geography.ts'
import { itemAmong, itemCalled, KNOWN_ITEMS, POTION, RING } from '../../../world/items.ts'
import type { Sight } from '../../../world/sight.ts'
import { pick, province } from '../../orders/fields.ts'
import { defineOrder, figuresOf } from '../../orders/kind.ts'
import { showLines } from '../finding.ts'

const ITEMS = { id: 'use-item', tag: { do: 'use-item' }, figures: { reach: 1, ringRadius: 5 } }

/** His own lands and those near them, and whatever he has scried this round. */
function withinReach(sight: Sight): ProvinceId[] {
  const lands = sight.lands().map(({ id }) => id)
  const near = distancesFrom(sight.province, lands, figuresOf(ITEMS, sight.ruleset).reach, ({ borders }) => borders)
  return [...near.keys(), ...sight.domain.phase.scried]
}

export const useItem = defineOrder({
  ...ITEMS,
  title: 'Search for ley lines',
  group: 'Ley lines',
  takes: 'free action',
  supplies: ['no-sighting'],
  fields: {
    item: pick('Item', ({ domain }) => KNOWN_ITEMS.filter((item) => itemAmong(domain.items, item))),
    in: province('Search in', withinReach),
  },
  explain: ({ reach, ringRadius }) =>
    `A potion of ley line finding shows which borders of one province rival lines cross, and is used up. The Ring of Ley Discovery ` +
    `shows the same within ${counted(ringRadius, 'province')}, once a round. The province must be within ${reach} of your lands ` +
    'or holdings, or one that you scried earlier in the round. Masked and ancient lines are missed, and no owner is ever named.',
  barred: ({ domain }) => (domain.items.length > 0 ? undefined : forbid('You have no items.')),
  describe: (order, sight) => `use the ${spaced(order.item)} in ${sight.where(order.in)}`,
  plan({ item: name, in: centre }, sight, { ringRadius }) {
    const item = itemCalled(name)
    const held = itemAmong(sight.domain.items, item)
    const owned = sight.domain.items.filter((other) => itemCalled(other) === item).length
    if (held === undefined) return forbid(`You have no ${spaced(item)}.`)
    if (item !== POTION && item !== RING)
      return forbid(`The rules know no use for the ${spaced(item)}. Ask the referee in a custom order.`)
    if (!withinReach(sight).includes(centre)) {
      return refuse(
        'out-of-reach',
        `${sight.where(centre)} is too far from your lands and holdings. Scry it first, in the same round.`,
      )
    }
    const regent = sight.me.id
    const key = `${item} ${sight.now.phase}`
    const drunk = sight.domain.used.filter((use) => use.key === key).length
    const allowance =
      item === RING
        ? { limit: 1, spent: 'The ring works once a round.' }
        : { limit: owned + drunk, spent: 'You have no more potions.' }
    return {
      uses: [{ key, amount: 1, ...allowance }],
      succeed({ world }) {
        if (item === POTION) world.confide({ type: 'item-lost', regent, item: held, reason: 'by drinking it' })
        showLines(
          world,
          regent,
          centre,
          new Set(distancesFrom(world.province, [centre], item === RING ? ringRadius : 0).keys()),
        )
      },
    }
  },
})
