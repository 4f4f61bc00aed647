import type { ScenarioRegent } from '@leyline/campaign/scenario'
import {
  classCalled,
  isBlank,
  rankedIn,
  REGENT_ATTRIBUTES,
  SKILLS,
  typedSchema,
  type Class,
  type Ranks,
} from '@leyline/rules/attributes'
import { ImportDraft } from '../import/draft.ts'
import { quoted } from '../import/warnings.ts'
import { choiceIn } from './attributes.ts'
import { isNothing, meaningOf } from './cells.ts'
import { Row } from './row.ts'

const CLASS_WORDS = [
  [/arcane|wiz|mage|magician|sorcer|warlock|^w\d/, 'arcane'],
  [/divine|priest|cleric|paladin|druid|^pr?\d/, 'divine'],
  [/thief|rogue|guilder|^t\d/, 'thief'],
  [/fighter|warrior|noble|knight|ranger|bard|barbarian|^f\d/, 'other'],
] as const

type Calling = Pick<ScenarioRegent, 'caster' | 'thief' | 'classes'>

/** `Fighter 7` or `F7/W3` under either heading, or `Fighter` with its level in a column of its own. */
function classesIn(draft: ImportDraft, row: Row): Ranks<Class> | undefined {
  const field = row.text('classes') === '' ? 'caster' : 'classes'
  const text = row.text(field)
  if (field === 'classes' && isNothing(text)) return {}
  const written = rankedIn(text).map(([name, level]) => ({ name: classCalled(name), level }))
  const known = written.flatMap(({ name, level }) =>
    name ? { name, level: level ?? row.whole('casterLevel', undefined, 1) ?? 1 } : [],
  )
  const classes = REGENT_ATTRIBUTES.classes.schema.safeParse(
    Object.fromEntries(known.map(({ name, level }) => [name, level])),
  ).data
  if (field === 'classes' && (!classes || known.length < written.length))
    draft.notes.warnAt(row.place, `some of ${quoted(text)} is not a known class and level, and was left out.`)
  return known.length > 0 ? classes : undefined
}

function casterOf({ wizard, priest, paladin }: Ranks<Class>): Calling['caster'] {
  const divine = priest ?? paladin
  if (wizard !== undefined && wizard >= (divine ?? 0)) return { kind: 'arcane', level: wizard }
  return divine === undefined ? null : { kind: 'divine', level: divine }
}

/** A regent's classes, and what they make of them: a caster, or a thief. */
export function callingIn(draft: ImportDraft, row: Row): Calling {
  const text = row.text('caster')
  const classes = classesIn(draft, row)
  const isToldByClasses = classes && !isBlank(classes) && (text === '' || row.text('classes') === '')
  if (isToldByClasses) {
    const caster = casterOf(classes)
    const level = Object.keys(classes).length === 1 ? row.whole('casterLevel', undefined, 1) : undefined
    const thief = row.flag('thief') ?? (classes.thief !== undefined || undefined)
    return { classes, thief, caster: caster && { ...caster, level: level ?? caster.level } }
  }
  const kind = meaningOf(text, CLASS_WORDS)
  const thief = row.flag('thief') ?? (kind === 'thief' || undefined)
  if (kind === 'arcane' || kind === 'divine') {
    const level = row.whole('casterLevel', undefined, 1) ?? row.whole('caster', /\d+/.exec(text)?.[0] ?? '', 1)
    return { classes, caster: { kind, level: level ?? 1 }, thief }
  }
  if (kind ?? (text !== '' && isNothing(text))) return { classes, caster: null, thief }
  if (text !== '') draft.notes.warnAt(row.place, `${quoted(text)} is not a known class, and was left out.`)
  return { classes, thief }
}

/** One cell may list them, and each may have a column of its own. */
export function skillsIn(draft: ImportDraft, row: Row): Ranks | undefined {
  const { skills: attribute } = REGENT_ATTRIBUTES
  const listed = choiceIn(draft, row, 'skills', (text) =>
    text ? typedSchema(attribute).safeParse(text).data : undefined,
  )
  const apart = SKILLS.flatMap((skill) => {
    const ranks = row.whole(skill, undefined, attribute.least, attribute.most)
    return ranks === undefined ? [] : [[skill, ranks] as const]
  })
  return apart.length > 0 ? { ...listed, ...Object.fromEntries(apart) } : listed
}

/** `Wolf, major, 14` gives its derivation first. */
export function derivationIn(row: Row): string | null | undefined {
  if (row.has('derivation')) return row.name('derivation')
  const [, first] = /^(\p{L}+)[ ,(].*\d\)?$/u.exec(row.text('bloodline')) ?? []
  return first === undefined || /^(tainted|minor|major|great|true)$/i.test(first) ? undefined : first
}
