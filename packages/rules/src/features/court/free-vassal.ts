import { forbid } from '../../kernel/refusal.ts'
import { regent } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { changeRegent } from '../regents/dealings.ts'

export const freeVassal = defineOrder({
  id: 'free-vassal',
  tag: { do: 'investiture' },
  recognises: (order) => 'free' in order,
  title: 'Investiture: free a vassal',
  group: 'Court',
  takes: 'action',
  figures: {},
  fields: {
    free: regent('Vassal', (sight) => sight.regentIds().filter((id) => sight.regent(id).liege === sight.me.id)),
  },
  explain: () => 'Releases a vassal from his oath and his tithe. It needs no consent.',
  describe: ({ free }, sight) => `free ${sight.regent(free).name} from vassalage`,
  plan({ free }, sight) {
    const { liege, name } = sight.regent(free)
    if (liege !== sight.me.id) return forbid(`${name} is not your vassal.`)
    return {
      succeed({ world }) {
        changeRegent(world, free, { liege: null }, `freed by ${sight.me.name}`)
      },
    }
  },
})
