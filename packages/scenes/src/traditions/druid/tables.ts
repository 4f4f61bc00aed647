export const TREE_SKILLS = [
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
] as const
export const SKILLS = [...TREE_SKILLS, 'runes'] as const
export type Skill = (typeof SKILLS)[number]

/** From the quickest to the slowest. */
export const TIMES = [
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
] as const
export type Time = (typeof TIMES)[number]
export const DIFFICULTY_PER_STEP = 4

export const AIDS = ['druids-staff', 'no-armor', 'appropriate-item', 'sacred-place'] as const
export type Aid = (typeof AIDS)[number]
export const AID_BONUS: Readonly<Record<Aid, number>> = {
  'druids-staff': 2,
  'no-armor': 2,
  'appropriate-item': 4,
  'sacred-place': 4,
}

export const TRIGGERS = ['touched', 'strikes', 'stepped-on', 'read', 'aimed'] as const

export const ITEM_KINDS = ['other', 'wand', 'staff', 'scroll', 'amulet', 'ring'] as const
/** How many runes each thing holds, and what its making adds. */
export const RUNE_ROOM = { other: 0, wand: 5, staff: 15, scroll: 1, amulet: 2, ring: 1, person: 5 } as const
export const RUNE_ROOM_ADDED = { fine: 1, expensive: 1, exotic: 5 } as const
