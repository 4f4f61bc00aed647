import { z } from 'zod'

export const druidSkill = z
  .enum([
    'alder',
    'ash',
    'birch',
    'blackthorn',
    'elder',
    'grove',
    'hawthorne',
    'heather-mistletoe',
    'hazel',
    'holly',
    'honeysuckle',
    'ivy',
    'oak',
    'reed',
    'sea',
    'silver-fir',
    'spindle',
    'vine',
    'white-poplar',
    'willow',
    'yew',
    'runes',
  ])
  .meta({ id: 'DruidSkill' })

export const school = z
  .enum(['aura', 'battle', 'elemental', 'enchantment', 'life', 'necromancy', 'sorcery'])
  .meta({ id: 'School' })

export const flag = z.enum(['none', 'worn', 'ground'])

const anySpell = z.strictObject({ id: z.string(), name: z.string(), tradition: z.string(), text: z.string() })

export const SPELLS = {
  mystic: anySpell.extend({ tradition: z.literal('mystic') }),
  druid: anySpell.extend({
    tradition: z.literal('druid'),
    skills: z.array(druidSkill),
    level: z.number(),
    difficulty: z.number(),
    end: z.number(),
    time: z.enum([
      'phase',
      'turn',
      'minute',
      '5 minutes',
      '20 minutes',
      'hour',
      '6 hours',
      'day',
      'week',
      'month',
      'season',
      'year',
    ]),
    range: z.string(),
    area: z.string(),
    duration: z.string(),
    heals: z.string().optional(),
    damage: z.string().optional(),
    aimed: z.boolean(),
    divination: z.boolean(),
    trigger: z.enum(['touched', 'strikes', 'stepped-on', 'read', 'aimed']),
    materials: z.record(z.string(), z.number()),
  }),
  'live-action': anySpell.extend({
    tradition: z.literal('live-action'),
    school,
    level: z.number(),
    range: z.enum(['touch', 'tag-bag']),
    bags: z.number(),
    minutes: z.number(),
    flag,
    helpful: z.boolean().optional(),
    wards: z.boolean(),
    dispels: z.boolean(),
  }),
}

/** Its type has only what all traditions share, as the code that handles any spell does. */
export const spell: z.ZodType<z.output<typeof anySpell>> = z
  .union(Object.values(SPELLS))
  .meta({ id: 'PersonalSpell', description: 'A spell of the campaign’s book' })
