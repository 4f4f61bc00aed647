import { goldText } from '../../kernel/gold.ts'
import { forbid } from '../../kernel/refusal.ts'
import { name, optional } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'

function numbered(lieutenants: readonly string[]): string {
  const taken = new Set(lieutenants)
  let number = taken.size + 1
  while (taken.has(`Lieutenant ${number}`)) number++
  return `Lieutenant ${number}`
}

export const lieutenant = defineOrder({
  id: 'lieutenant',
  title: 'Appoint a lieutenant',
  group: 'Court',
  takes: 'action',
  supplies: ['no-action-left'],
  figures: {},
  fields: { name: optional(name('Name'), 'known by a number') },
  explain: (_, { upkeep }) =>
    `Appoints a lieutenant, who costs ${goldText(upkeep.lieutenant)} GB a turn. While you have any, you may take a second action in one round of each turn.`,
  describe: (order) => (order.name === undefined ? 'appoint a lieutenant' : `appoint ${order.name} as a lieutenant`),
  plan(order, { me, domain }) {
    const called = order.name ?? numbered(domain.lieutenants)
    if (domain.lieutenants.includes(called)) return forbid(`${called} is already your lieutenant.`)
    return {
      succeed({ world }) {
        world.confide({ type: 'lieutenant-appointed', regent: me.id, name: called })
      },
    }
  },
})
