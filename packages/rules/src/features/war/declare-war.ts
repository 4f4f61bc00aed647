import { forbid } from '../../kernel/refusal.ts'
import { regent } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { changeRegent, refuseParty } from '../regents/dealings.ts'

export const declareWar = defineOrder({
  id: 'declare-war',
  title: 'Declare war',
  group: 'War',
  takes: 'action',
  supplies: ['no-war'],
  figures: {},
  fields: { on: regent('On') },
  explain: () =>
    'Each side’s troops may enter the other’s land, and their armies fight wherever they meet, until both make peace. War between a liege and his vassal ends the vassalage.',
  describe: ({ on }, sight) => `declare war on ${sight.regent(on).name}`,
  plan({ on }, sight) {
    const { me } = sight
    const enemy = sight.regent(on)
    if (me.wars.includes(on)) return forbid(`You are already at war with ${enemy.name}.`)
    return (
      refuseParty(sight, on) ?? {
        succeed({ world }) {
          world.announce({ type: 'war-declared', regent: me.id, on })
          if (me.liege === on) changeRegent(world, me.id, { liege: null }, 'in open revolt')
          if (enemy.liege === me.id) changeRegent(world, on, { liege: null }, 'betrayed by the liege')
        },
      }
    )
  },
})
