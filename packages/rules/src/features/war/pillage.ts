import { book } from '../../kernel/ledger.ts'
import { forbid } from '../../kernel/refusal.ts'
import { counted } from '../../kernel/words.ts'
import type { Province } from '../../world/province.ts'
import { atLevel } from '../../world/ruleset/ruleset.ts'
import { shiftLoyalty } from '../land/loyalty.ts'
import { inConquests } from '../orders/candidates.ts'
import { province } from '../orders/fields.ts'
import { defineOrder, once, type Allowance } from '../orders/kind.ts'

/** An occupier takes a province’s tax or its spoils in a turn, and not both. */
export function leviedIn({ id, name }: Province): Allowance {
  return once(`levy/${id}`, `You have already taxed or plundered ${name} this turn.`)
}

export const pillage = defineOrder({
  id: 'pillage',
  title: 'Take spoils',
  group: 'War',
  takes: 'free action',
  supplies: ['no-gold'],
  figures: { loyalty: 1 },
  fields: { in: province('Occupied province', inConquests) },
  explain: ({ loyalty }) =>
    `Takes the severe tax of a province that you occupy at once, as spoils of war, and costs it ${counted(loyalty, 'step')} of loyalty. A province can be taxed or plundered once a turn, and a rebellious one yields nothing.`,
  describe: (order, sight) => `take spoils from ${sight.where(order.in)}`,
  plan({ in: id }, sight, figures) {
    const { me, ruleset } = sight
    const { occupier, level, loyalty } = sight.province(id)
    if (occupier !== me.id) return forbid(`Your army does not occupy ${sight.where(id)}.`)
    if (loyalty === 'rebellious') return forbid(`${sight.where(id)} is rebellious, and yields nothing.`)
    return {
      uses: [leviedIn(sight.province(id))],
      succeed({ world, place }) {
        const formula = atLevel(ruleset.tax.severe, level)
        const { total, roll } = world.roll({ roller: me.id, label: 'tax', place }, formula)
        book(world, me.id, 'spoils of war', [{ label: `Spoils of ${sight.where(id)}`, gb: total, roll, formula }])
        shiftLoyalty(world, id, -figures.loyalty, `plundered by ${me.name}`)
      },
    }
  },
})
