import { goldText, LEAST_GOLD } from '../../kernel/gold.ts'
import { book } from '../../kernel/ledger.ts'
import { forbid } from '../../kernel/refusal.ts'
import { listed, spaced } from '../../kernel/words.ts'
import { itemAmong } from '../../world/items.ts'
import { isBlooded } from '../../world/regent.ts'
import { gold, number, optional, pick, regent } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { refuseParty } from '../regents/dealings.ts'

export const grant = defineOrder({
  id: 'grant',
  title: 'Grant',
  group: 'Treasury',
  takes: 'free action',
  figures: {},
  fields: {
    to: regent('To'),
    gb: optional(gold('GB', LEAST_GOLD), 'none'),
    rp: optional(number('RP', 1), 'none'),
    item: optional(
      pick('Item', (sight) => sight.domain.items),
      'none',
    ),
  },
  explain: () =>
    'Gives another regent gold, regency or an item, at once and in private. Only the blooded can receive regency.',
  describe({ to, gb = 0, rp = 0, item }, sight) {
    const gifts = [gb > 0 && `${goldText(gb)} GB`, rp > 0 && `${rp} RP`, item !== undefined && `the ${spaced(item)}`]
    return `grant ${listed(gifts.filter((gift) => gift !== false)) || 'nothing'} to ${sight.regent(to).name}`
  },
  plan({ to, gb = 0, rp = 0, item: name }, sight) {
    const { me, domain } = sight
    const receiver = sight.regent(to)
    const item = name === undefined ? undefined : itemAmong(domain.items, name)
    if (name !== undefined && item === undefined) return forbid(`You have no ${spaced(name)}.`)
    if (gb + rp === 0 && item === undefined) return forbid('Name some GB, some RP or an item to grant.')
    if (rp > 0 && !isBlooded(receiver)) return forbid(`${receiver.name} is unblooded, and cannot hold regency.`)
    return (
      refuseParty(sight, to) ?? {
        gb,
        rp,
        succeed({ world }) {
          book(world, to, `a grant from ${me.name}`, [{ label: `Granted by ${me.name}`, gb, rp }])
          if (item === undefined) return
          world.confide({ type: 'item-lost', regent: me.id, item, reason: `granted to ${receiver.name}` })
          world.confide({ type: 'item-gained', regent: to, item, reason: `granted by ${me.name}` })
        },
      }
    )
  },
})
