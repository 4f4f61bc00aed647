import { forbid } from '../../kernel/refusal.ts'
import { pick } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'

export const dismiss = defineOrder({
  id: 'dismiss',
  title: 'Dismiss a lieutenant',
  group: 'Court',
  takes: 'free action',
  figures: {},
  fields: { name: pick('Lieutenant', (sight) => sight.domain.lieutenants, String) },
  explain: () => 'Releases a lieutenant from your service, and ends his pay.',
  describe: ({ name }) => `dismiss ${name}`,
  plan({ name }, { me, domain }) {
    if (!domain.lieutenants.includes(name)) return forbid(`You have no lieutenant called ${name}.`)
    return {
      succeed({ world }) {
        world.confide({ type: 'lieutenant-dismissed', regent: me.id, name })
      },
    }
  },
})
