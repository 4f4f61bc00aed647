import { idSchema } from '../../kernel/text.ts'
import type { Adventure } from '../../world/seam.ts'
import type { Sight } from '../../world/sight.ts'
import { field, optional, province, several, text } from '../orders/fields.ts'
import { defineOrder } from '../orders/kind.ts'
import { raiseMatter } from '../regents/matters.ts'

/** The field of an order that names one of the regent's own characters. */
const companion = field('choice', 'With', idSchema, {
  choices: (sight) => sight.characters().map(({ id, name }) => ({ value: id, label: name })),
  flaw: (sight, id) =>
    sight.characters().some((member) => member.id === id) ? undefined : `You have no character called ${id}.`,
})

function cautionOn(order: Adventure, sight: Sight): string | undefined {
  if (sight.options.referee === 'none') return 'This campaign has no referee to run an adventure.'
  const party = sight.party(order)
  if (party.length === 0 && sight.characters().length > 0) return 'The dead cannot go, so no scene will open.'
  const departures = party.flatMap(({ name, leaves }) => (leaves ? `${name} will leave “${leaves}” to go.` : []))
  return departures.join(' ') || undefined
}

export const adventure = defineOrder({
  id: 'adventure',
  title: 'Go on an adventure',
  group: 'Court',
  takes: 'action',
  figures: {},
  fields: {
    text: optional(text('What you set out to do'), 'whatever the road brings'),
    in: optional(province('Where'), 'where they are'),
    with: optional(several(companion), 'those who are free, or else all'),
  },
  explain: () => 'The regent leaves the throne for a round. The referee runs the scene, and rules on what comes of it.',
  describe: () => 'go on an adventure',
  plan: (order, sight) => ({
    caution: cautionOn(order, sight),
    succeed({ world }) {
      raiseMatter(world, sight.me.id, 'adventure', order.text ?? 'Whatever the road brings.')
      world.scenes.adventureBegun(sight.me.id, order)
    },
  }),
})
