import { regent } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { refuseParty } from '../regents/dealings.ts'

export const accept = defineOrder({
  id: 'accept',
  title: 'Accept',
  group: 'Court',
  takes: 'free action',
  early: true,
  supplies: ['no-province', 'no-holding', 'no-access', 'no-line'],
  figures: {},
  fields: { from: regent('From') },
  explain: () =>
    'Consents to what one regent proposes in this round: provinces or holdings that he invests you with, vassalage to him, or peace. It covers all three, so give it only to one whom you trust.',
  describe: ({ from }, sight) => `accept what ${sight.regent(from).name} proposes`,
  plan: ({ from }, sight) =>
    refuseParty(sight, from) ?? {
      succeed({ world }) {
        world.confide({ type: 'consent-given', regent: sight.me.id, to: from })
      },
    },
})
