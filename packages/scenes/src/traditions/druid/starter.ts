import type { z } from 'zod'
import type { spellSchema } from './sheet.ts'
import type { Skill, Time } from './tables.ts'

type Written = Omit<z.input<typeof spellSchema>, 'tradition'>

function spell(
  skills: Skill[],
  difficulty: number,
  end: number,
  time: Time,
  text: string,
  rest: Partial<Written> = {},
): Written {
  return { skills, difficulty, end, time, text, range: 'touch', area: 'one target', duration: 'instant', ...rest }
}

const anHour = { duration: 'an hour' }
const aDay = { duration: 'a day' }

/** Every tree has at least one spell, and those of a single skill suit a young bard. */
export const starterSpells: Readonly<Record<string, Written>> = {
  'spirit-hedge': spell(['alder'], 18, 8, 'minute', 'No ghost or sending can touch the bearer’s mind.', anHour),
  'open-the-riddle': spell(['ash'], 18, 6, '5 minutes', 'The caster grasps one hidden meaning in a text or a tale.'),
  mending: spell(['ash', 'silver-fir'], 22, 10, '5 minutes', 'Wounds close under the singer’s hands.', {
    heals: '5d6',
  }),
  'clean-blood': spell(['birch'], 18, 8, '5 minutes', 'Draws one poison or fever out of the body.'),
  'thorn-curse': spell(['blackthorn'], 22, 14, 'phase', 'Unseen thorns drive into a foe.', {
    damage: '4d6',
    aimed: true,
    range: '20 m',
    level: 2,
  }),
  'green-again': spell(['elder'], 18, 6, 'minute', 'A small hurt grows over like bark.', { heals: '2d6' }),
  'judgement-of-the-grove': spell(['grove', 'oak'], 28, 24, 'hour', 'Nobody within the ring can speak a lie.', {
    ...anHour,
    area: '10 m',
    level: 3,
  }),
  'bar-the-fair-folk': spell(['hawthorne'], 20, 10, '20 minutes', 'Fairy magic stops at this threshold.', aDay),
  'door-in-the-mist': spell(
    ['heather-mistletoe', 'ivy', 'oak'],
    40,
    100,
    '6 hours',
    'Opens a way into the Otherworld.',
    { ...anHour, level: 5 },
  ),
  'walk-the-dodmen': spell(
    ['hazel'],
    22,
    12,
    'hour',
    'A forked rod finds where ley lines cross the province’s borders.',
    { area: 'the province' },
  ),
  'hares-shape': spell(['hazel'], 24, 16, 'minute', 'The caster runs as a hare.', {
    ...anHour,
    name: 'Hare’s Shape',
    divination: false,
    level: 2,
  }),
  'keen-spear': spell(['holly'], 22, 12, '20 minutes', 'A weapon bites for one die more.', aDay),
  'leaf-veil': spell(['honeysuckle'], 18, 8, 'turn', 'Eyes slide past one thing that keeps still.', anHour),
  'second-sight': spell(['ivy'], 20, 10, 'minute', 'The caster sees the Otherworld’s people where they walk.', anHour),
  'bark-coat': spell(['oak'], 18, 8, 'turn', 'Skin turns blows as well as mail does.', anHour),
  'true-heading': spell(['reed'], 16, 4, 'minute', 'A floating reed points to a place that the caster names.'),
  'kind-water': spell(['sea'], 22, 14, '20 minutes', 'Wave and current favour one boat.', aDay),
  'hawks-mile': spell(['silver-fir'], 18, 6, 'turn', 'The caster sees a mile off as if at arm’s length.', {
    name: 'Hawk’s Mile',
    duration: '5 minutes',
  }),
  'quick-wit': spell(['spindle'], 20, 10, 'minute', 'The bearer forgets nothing that is heard or seen.', anHour),
  'cup-of-omens': spell(['vine'], 24, 16, 'hour', 'The lees show one thing that will come within the week.', {
    level: 2,
  }),
  'shield-of-health': spell(['white-poplar'], 18, 8, '20 minutes', 'No sickness takes hold of the bearer.', {
    duration: 'a week',
  }),
  'sent-dream': spell(['willow'], 20, 10, 'hour', 'A sleeper dreams the answer to one question.'),
  'what-the-yew-saw': spell(['yew'], 24, 16, 'hour', 'Shows one hour of this place’s past.', {
    area: '20 m',
    level: 2,
  }),
  'fire-stave': spell(['runes', 'blackthorn'], 20, 12, 'hour', 'Flame leaps at whoever the rune is pointed at.', {
    damage: '4d6',
    aimed: true,
    trigger: 'aimed',
    range: '20 m',
    materials: { 'red-ochre': 1 },
  }),
  'leech-stave': spell(['runes', 'elder'], 18, 8, 'hour', 'Stored healing, let out by a touch.', {
    heals: '3d6',
    materials: { 'red-ochre': 1 },
  }),
  'biting-stave': spell(['runes', 'holly'], 20, 10, 'hour', 'The next blow of this weapon cuts deeper.', {
    damage: '2d6',
    trigger: 'strikes',
    materials: { 'iron-dust': 1 },
  }),
  'watch-stave': spell(['runes', 'oak'], 16, 6, '20 minutes', 'A horn sounds when someone steps over it.', {
    trigger: 'stepped-on',
  }),
}
