import type { z } from 'zod'
import type { SCHOOLS, spellSchema } from './sheet.ts'

type Written = Omit<z.input<typeof spellSchema>, 'tradition'>
type Entry = readonly [id: string, range: Written['range'], text: string, rest?: Partial<Written>]

const worn = (minutes: number): Partial<Written> => ({ minutes, flag: 'worn', helpful: true })
const ground = (minutes: number): Partial<Written> => ({ minutes, flag: 'ground', helpful: true })

/** Each school's spells, from level 1 to level 5. */
const BY_SCHOOL: Readonly<Record<(typeof SCHOOLS)[number], readonly Entry[]>> = {
  aura: [
    ['glimmer-mail', 'touch', 'The bearer has two more points of armour.', worn(30)],
    ['steady-heart', 'touch', 'The bearer cannot be frightened or charmed.', worn(30)],
    ['spell-ward', 'touch', 'The bearer calls “no effect” to every harmful spell.', { ...worn(5), wards: true }],
    ['quiet-ground', 'touch', 'No blow may be struck within three paces of the flag.', ground(10)],
    ['bright-bastion', 'touch', 'No spell or arrow harms the bearer.', { ...worn(15), wards: true }],
  ],
  battle: [
    ['spark-dart', 'tag-bag', 'One point of damage where the bag strikes.'],
    ['searing-hand', 'touch', 'Three points of damage where the hand falls.'],
    ['triple-dart', 'tag-bag', 'Three bags, thrown one at a time, of one point each.', { bags: 3 }],
    ['hammer-bolt', 'tag-bag', 'Four points of damage, and the target falls down.'],
    ['ruin-bolt', 'tag-bag', 'Six points of damage to the body, wherever the bag strikes.'],
  ],
  elemental: [
    ['shoving-wind', 'tag-bag', 'The target takes five steps back.'],
    ['grasping-roots', 'tag-bag', 'The target’s feet cannot leave the ground.', { minutes: 1 }],
    ['salamander-skin', 'touch', 'Fire does the bearer no harm.', worn(30)],
    ['ice-fetters', 'tag-bag', 'The target can neither move nor be hurt.', { minutes: 5 }],
    ['ring-of-flame', 'touch', 'Whoever comes within three paces of the flag takes two points of damage.', ground(10)],
  ],
  enchantment: [
    ['honed-edge', 'touch', 'The bearer’s weapon strikes as magical.', worn(10)],
    ['fast-friend', 'tag-bag', 'The target treats the caster as an old friend.', { minutes: 5 }],
    ['deep-slumber', 'tag-bag', 'The target sleeps until shaken or hurt.', { minutes: 5 }],
    ['honest-tongue', 'touch', 'The target cannot tell a lie.', { minutes: 5 }],
    ['puppet-strings', 'tag-bag', 'The target obeys any order that would not harm it.', { minutes: 5 }],
  ],
  life: [
    ['staunch', 'touch', 'Stops one person’s bleeding.'],
    ['mend-limb', 'touch', 'Heals one wounded limb.'],
    ['purge-venom', 'touch', 'Ends every poison and disease in the target.'],
    ['make-whole', 'touch', 'Heals all of one person’s wounds.'],
    ['call-back', 'touch', 'Revives someone who died within five minutes. Tell the referee.'],
  ],
  necromancy: [
    ['grave-chill', 'tag-bag', 'The target cannot run.', { minutes: 1 }],
    ['last-words', 'touch', 'A corpse answers three questions.'],
    ['wither-limb', 'tag-bag', 'The limb that is struck hangs useless.', { minutes: 10 }],
    ['walking-corpse', 'touch', 'A corpse rises and serves the caster.', { minutes: 15, flag: 'worn' }],
    ['stopped-heart', 'touch', 'The target falls, and is dying.'],
  ],
  sorcery: [
    ['sense-magic', 'touch', 'The holder of a thing must say whether it is magical.', { helpful: true }],
    ['sealed-door', 'touch', 'The door under the flag cannot be opened.', ground(30)],
    ['dispel-magic', 'tag-bag', 'Ends every lasting spell on the target.', { dispels: true }],
    ['stolen-voice', 'tag-bag', 'The target cannot speak, and marks itself gagged.', { minutes: 5 }],
    ['step-between', 'touch', 'The bearer walks unseen and untouched, with a hand on the head.', worn(1)],
  ],
}

export const starterSpells = Object.fromEntries(
  Object.entries(BY_SCHOOL).flatMap(([school, entries]) =>
    entries.map(([id, range, text, rest], index) => [id, { school, level: index + 1, range, text, ...rest }]),
  ),
)
