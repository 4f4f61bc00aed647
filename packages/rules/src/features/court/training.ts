import { forbid } from '../../kernel/refusal.ts'
import { counted } from '../../kernel/words.ts'
import { defineOrder } from '../orders/kind.ts'
import { changeRegent } from '../regents/dealings.ts'
import { raiseMatter } from '../regents/matters.ts'

export const training = defineOrder({
  id: 'training',
  title: 'Train',
  group: 'Court',
  takes: 'action',
  figures: { rounds: 4, highestLevel: 20 },
  fields: {},
  explain: ({ rounds, highestLevel }) =>
    `After ${counted(rounds, 'round')} of training, which need not follow one another, a caster gains a level, up to ${highestLevel}. The referee rules on what anyone else gains.`,
  barred: ({ me }, { highestLevel }) =>
    me.caster && me.caster.level >= highestLevel ? forbid('Nobody has anything left to teach you.') : undefined,
  describe: () => 'train',
  plan: (_, { me: { id: regent, caster }, domain }, { rounds }) => ({
    succeed({ world }) {
      const isComplete = domain.training + 1 >= rounds
      world.confide({ type: 'training-progressed', regent, training: isComplete ? 0 : domain.training + 1 })
      if (!isComplete) return
      if (caster) changeRegent(world, regent, { caster: { ...caster, level: caster.level + 1 } }, 'through training')
      else raiseMatter(world, regent, 'training', `What do ${counted(rounds, 'round')} of training bring?`)
    },
  }),
})
