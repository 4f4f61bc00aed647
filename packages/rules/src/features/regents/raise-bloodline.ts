import { forbid } from '../../kernel/refusal.ts'
import { REGENT_ATTRIBUTES } from '../../world/attributes/regent.ts'
import { isBlooded } from '../../world/regent.ts'
import { defineOrder, once } from '../orders/kind.ts'
import { changeRegent } from './dealings.ts'

export const raiseBloodline = defineOrder({
  id: 'raise-bloodline',
  title: 'Strengthen the bloodline',
  group: 'Court',
  takes: 'free action',
  figures: { rpPerPoint: 1 },
  fields: {},
  explain: ({ rpPerPoint }) =>
    `Raises your bloodline score by one, once a turn, for ${rpPerPoint} RP for each point of the new score.`,
  barred({ me }) {
    if (!isBlooded(me)) return forbid('The unblooded have no bloodline to strengthen.')
    return me.bloodline < REGENT_ATTRIBUTES.bloodline.most ? undefined : forbid('Your bloodline can grow no stronger.')
  },
  describe: () => 'strengthen the bloodline',
  plan: (_, { me }, { rpPerPoint }) => ({
    rp: (me.bloodline + 1) * rpPerPoint,
    uses: [once('raise-bloodline', 'A bloodline grows by one point a turn at most.')],
    succeed: ({ world }) => void changeRegent(world, me.id, { bloodline: me.bloodline + 1 }, 'through regency'),
  }),
})
