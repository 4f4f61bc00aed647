import { forbid } from '../../kernel/refusal.ts'
import { gold, number, optional, text, yesOrNo } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { raiseMatter } from '../regents/matters.ts'

export const custom = defineOrder({
  id: 'custom',
  title: 'Something else',
  group: 'Court',
  takes: 'action',
  figures: {},
  fields: {
    text: text('What you attempt'),
    rp: optional(number('RP offered', 0), '0'),
    gb: optional(gold('GB offered', 0), '0'),
    free: optional(yesOrNo('As a free action'), 'no'),
  },
  explain: () =>
    'Anything that no other order covers, in your own words. You pay what you offer, and the referee rules on it. A small thing may be a free action.',
  barred: ({ options }) =>
    options.referee === 'none' ? forbid('This campaign has no referee to rule on it.') : undefined,
  describe: () => 'put a plan before the referee',
  plan: ({ text, rp = 0, gb = 0, free }, { me }) => ({
    isFree: free,
    rp,
    gb,
    succeed({ world }) {
      raiseMatter(world, me.id, 'custom', text, { rp, gb }, free)
    },
  }),
})
