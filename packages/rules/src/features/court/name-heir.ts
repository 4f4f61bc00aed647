import { forbid } from '../../kernel/refusal.ts'
import { isBlooded } from '../../world/regent.ts'
import { regent } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { changeRegent, refuseParty } from '../regents/dealings.ts'

export const nameHeir = defineOrder({
  id: 'name-heir',
  tag: { do: 'investiture' },
  recognises: (order) => 'heir' in order,
  title: 'Investiture: name an heir',
  group: 'Court',
  takes: 'action',
  figures: {},
  fields: { heir: regent('Heir') },
  explain: () =>
    'Names the blooded regent who will have your provinces, holdings, troops, gold, items and vassals when you die. It needs no consent. Without an heir, a domain falls apart.',
  describe: ({ heir }, sight) => `name ${sight.regent(heir).name} as heir`,
  plan({ heir }, sight) {
    const chosen = sight.regent(heir)
    if (!isBlooded(chosen)) return forbid(`${chosen.name} is unblooded, and cannot rule.`)
    if (sight.me.heir === heir) return forbid(`${chosen.name} is already your heir.`)
    return (
      refuseParty(sight, heir) ?? {
        succeed({ world }) {
          changeRegent(world, sight.me.id, { heir }, 'by investiture')
        },
      }
    )
  },
})
