export const CLASSES = ['fighter', 'paladin', 'ranger', 'priest', 'thief', 'bard', 'wizard'] as const
export type Class = (typeof CLASSES)[number]

/** The short forms of stat blocks, and the classes of later books that rule as one of these does. */
const OTHER_NAMES: Record<Class, RegExp> = {
  fighter: /^(f|fi|ftr|fig|fgt|warrior|war|knight|barbarian|bbn|brb|noble|nbl|nob|aristocrat|ari|monk|mnk)$/,
  paladin: /^(pa|pal)$/,
  ranger: /^(r|ra|rgr|rng|ran)$/,
  priest: /^(p|pr|pri|priestess|c|cl|clr|cle|cleric|d|dr|drd|druid|shaman)$/,
  thief: /^(t|th|thf|rogue|ro|rog|guilder|gui|assassin|expert|exp)$/,
  bard: /^(b|bd|brd)$/,
  wizard:
    /^(w|wi|wz|wiz|m|mu|m-u|magic-user|mage|mag|magician|sor|sorc|sorcerer|sorceress|warlock|illusionist|necromancer)$/,
}

/** The class that a name in lower case means: `ftr`, `cleric`, `priest-of-the-sun`. */
export function classCalled(name: string): Class | undefined {
  const bare = name.replace(/-of-.*/, '')
  return CLASSES.find((known) => known === bare || OTHER_NAMES[known].test(bare))
}
