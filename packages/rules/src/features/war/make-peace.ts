import type { RegentId } from '../../kernel/ids.ts'
import { forbid } from '../../kernel/refusal.ts'
import type { World } from '../../world/world.ts'
import { updateOccupations } from '../land/occupation.ts'
import { regent } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { consents } from '../regents/dealings.ts'

export function endWar(world: World, regent: RegentId, enemy: RegentId): void {
  world.announce({ type: 'peace-made', regent, with: enemy })
  updateOccupations(world)
}

export const makePeace = defineOrder({
  id: 'make-peace',
  title: 'Make peace',
  group: 'War',
  takes: 'free action',
  figures: {},
  fields: { with: regent('With', (sight) => sight.me.wars) },
  explain: () =>
    'Ends a war, if the enemy gives an order to accept in the same round. Sieges and occupations end with it, and the armies may march home.',
  describe: (order, sight) => `make peace with ${sight.regent(order.with).name}`,
  plan({ with: enemy }, sight) {
    const { name } = sight.regent(enemy)
    if (!sight.me.wars.includes(enemy)) return forbid(`You are not at war with ${name}.`)
    return {
      caution: `${name} must accept in the same round.`,
      succeed({ world }) {
        if (!consents(world, enemy, sight.me.id)) return 'missed'
        endWar(world, sight.me.id, enemy)
      },
    }
  },
})
