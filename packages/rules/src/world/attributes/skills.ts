/** The skills that the rules ask after. A regent may have any other, and a craft or a profession may be named. */
export const SKILLS = [
  'administrate',
  'appraise',
  'arcana',
  'bluff',
  'craft',
  'diplomacy',
  'gather-information',
  'intimidate',
  'lead',
  'nature',
  'profession',
  'religion',
  'sense-motive',
  'warcraft',
] as const

const OTHER_NAMES = new Map([
  ['admin', 'administrate'],
  ['administration', 'administrate'],
  ['arcane', 'arcana'],
  ['diplo', 'diplomacy'],
  ['gather-info', 'gather-information'],
  ['intimidation', 'intimidate'],
  ['leadership', 'lead'],
])

/** The skill that a name in lower case means. A field of knowledge goes by its own name: `arcana`. */
export function skillCalled(name: string): string {
  const bare = name.replace(/^(knowledge|know|kn|k)-(of-)?/, '').replace(/^prof(?=-|$)/, 'profession')
  return OTHER_NAMES.get(bare) ?? bare
}
