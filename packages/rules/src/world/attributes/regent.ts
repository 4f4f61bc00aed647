import { classCalled, CLASSES } from './classes.ts'
import { attribute } from './kinds.ts'
import { skillCalled, SKILLS } from './skills.ts'
import type { AttributeValues } from './values.ts'

/** The plain facts about a regent that everyone knows. docs/contributing.md shows how to add one. */
export const REGENT_ATTRIBUTES = {
  bloodline: attribute.number({
    label: 'Bloodline',
    description: '0 for the unblooded',
    default: 10,
    headings: ['Bloodline', 'bloodline score', 'bloodline strength', 'blood', 'blood score'],
  }),
  derivation: attribute.text({
    label: 'Derivation',
    description: 'Whose blood it is, as a label',
    headings: ['Derivation', 'bloodline derivation', 'blood derivation', 'deriv'],
  }),
  abilities: attribute.list({
    label: 'Blood abilities',
    headings: ['Blood abilities', 'abilities', 'blood ability', 'bloodline abilities', 'blood powers'],
  }),
  classes: attribute.ranks({
    label: 'Classes',
    description: 'Levels, by class',
    choices: CLASSES,
    closed: true,
    nameFor: classCalled,
    least: 1,
    most: 100,
    headings: ['Classes'],
  }),
  skills: attribute.ranks<string>({
    label: 'Skills',
    description: 'Ranks, by the skill’s name in lower case with hyphens',
    choices: SKILLS,
    nameFor: skillCalled,
    least: 0,
    most: 100,
    headings: ['Skills', 'skill', 'skill ranks', 'ranks'],
  }),
  elf: attribute.flag({ label: 'Elf', headings: ['Elf', 'elven'], byRuling: false }),
  thief: attribute.flag({ label: 'Thief', byRuling: false }),
  colour: attribute.colour({ label: 'Colour', headings: ['Colour', 'color'], byRuling: false }),
  liege: attribute.regent({
    label: 'Liege',
    headings: ['Liege', 'vassal of', 'overlord'],
    byRuling: false,
    tell: (is, _was, who) => (is === null ? 'is a vassal no longer' : `becomes the vassal of ${who(is)}`),
  }),
  heir: attribute.regent({
    label: 'Heir',
    tell: (is, _was, who) => (is === null ? 'is left without an heir' : `names ${who(is)} as heir`),
  }),
}

export type RegentAttributes = AttributeValues<typeof REGENT_ATTRIBUTES>
