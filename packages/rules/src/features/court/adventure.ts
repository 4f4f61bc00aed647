import { idSchema } from '../../kernel/text.ts'
import { field, optional, province, several, text } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { raiseMatter } from '../regents/matters.ts'

/** The field of an order that names one of the regent's own characters. */
const companion = field('choice', 'With', idSchema, {
  choices: (sight) => sight.characters().map(({ id, name }) => ({ value: id, label: name })),
  flaw: (sight, id) =>
    sight.characters().some((member) => member.id === id) ? undefined : `You have no character called ${id}.`,
})

export const adventure = defineOrder({
  id: 'adventure',
  title: 'Go on an adventure',
  group: 'Court',
  takes: 'action',
  figures: {},
  fields: {
    text: optional(text('What you set out to do'), 'whatever the road brings'),
    in: optional(province('Where'), 'where they are'),
    with: optional(several(companion), 'all your characters'),
  },
  explain: () => 'The regent leaves the throne for a round. The referee runs the scene, and rules on what comes of it.',
  describe: () => 'go on an adventure',
  plan: (order, { me, options }) => ({
    caution: options.referee === 'none' ? 'This campaign has no referee to run an adventure.' : undefined,
    succeed({ world }) {
      raiseMatter(world, me.id, 'adventure', order.text ?? 'Whatever the road brings.')
      world.scenes.adventureBegun(me.id, order)
    },
  }),
})
