import { ALL_REGENT_ATTRIBUTES } from '@leyline/campaign/scenario'
import { attributeEntries, PROVINCE_ATTRIBUTES, SKILLS, type Attributes } from '@leyline/rules/attributes'
import { capitalised, spaced } from '@leyline/rules/words'
import { keyOf } from '../import/names.ts'

/** What a column can hold besides an attribute: how it is shown, and then the other headings that it goes by. */
const OTHER_HEADINGS = {
  province: [
    'Province',
    'provinces',
    'province name',
    'prov',
    'prov name',
    'territory',
    'county',
    'region',
    'area',
    'shire',
    'district',
    'fief',
    'location',
    'place',
    'from',
    'from province',
    'start',
    'origin',
    'source province',
    'province a',
    'province 1',
  ],
  name: ['Name', 'regent name', 'character', 'full name'],
  id: ['Id', 'code', 'abbreviation', 'abbr', 'abbrev', 'initials', 'regent id', 'regent code', 'short name', 'key'],
  provinceLevel: ['Province level', 'prov level', 'province lvl', 'prov lvl', 'province rating'],
  population: ['Population', 'total population', 'pop', 'pop est', 'people', 'inhabitants'],
  regent: ['Regent', 'regents', 'owner', 'holder', 'held by', 'controller', 'controlled by', 'wizard', 'mage'],
  faction: ['Faction'],
  law: ['Law', 'laws', 'law holding', 'law holdings'],
  temple: ['Temples', 'temple', 'temple holding', 'temple holdings'],
  guild: ['Guilds', 'guild', 'guild holding', 'guild holdings'],
  source: ['Sources', 'source', 'source holding', 'source holdings'],
  holdings: ['Holdings'],
  ownHolding: ['Holdings of the type in the heading'],
  type: ['Type', 'holding', 'holding type', 'type of holding', 'kind'],
  holdingLevel: ['Holding level', 'holding lvl', 'holding size'],
  contested: ['Contested'],
  fortified: ['Fortified', 'fortification', 'walls'],
  borders: [
    'Borders',
    'border',
    'neighbours',
    'neighbors',
    'neighbour',
    'neighbor',
    'adjacent',
    'adjacent to',
    'adjacent provinces',
    'adjacency',
    'borders with',
    'connections',
    'to',
    'to province',
    'end',
    'destination',
    'terminus',
    'terminal province',
    'province b',
    'province 2',
  ],
  miles: ['Sea miles', 'miles by sea'],
  tradeRoute: ['Trade route to'],
  unit: ['Unit', 'unit type'],
  health: ['Health'],
  x: ['X', 'map x'],
  y: ['Y', 'map y'],
  caster: ['Class', 'caster', 'caster kind', 'caster type', 'profession'],
  casterLevel: ['Caster level', 'class level', 'character level'],
  rp: ['RP', 'regency', 'regency points', 'accumulated rp'],
  spells: ['Spells', 'realm spells'],
  line: ['Ley line', 'line', 'line name', 'ley line name'],
  path: ['Path', 'course', 'route', 'through', 'via'],
  stops: ['Stops'],
  active: ['Active'],
  joins: ['Joins', 'hooks into', 'hook-up on'],
  forgedFrom: ['Forged from'],
  ancient: ['Ancient'],
  title: ['Shown as', 'display name', 'holding name', 'unit name'],
  description: ['Description', 'notes', 'note', 'remarks', 'remark', 'comments', 'comment', 'lore'],
  notes: ['Secret notes', 'secrets', 'private notes', 'referee notes', 'referee’s notes', 'gm notes', 'dm notes'],
  domainTitle: ['Domain shown as'],
  domainDescription: ['Domain description'],
  domainNotes: ['Domain secret notes'],
  dead: ['Dead', 'deceased'],
  bot: ['Bot'],
  wars: ['At war with', 'wars'],
  lieutenants: ['Lieutenants', 'lieutenant'],
  items: ['Items', 'magic items'],
  taxes: ['Tax rate', 'taxes', 'taxation'],
  claims: ['Law claims'],
  knownLines: ['Ancient lines known'],
  sightings: ['Sightings'],
  blessed: ['Blessed'],
  inArmy: ['In army', 'army name'],
  wins: ['Battles won', 'wins', 'victories'],
  enchantment: ['Spell in force', 'enchantment'],
  untilTurn: ['Until turn'],
  untilPhase: ['Until phase'],
  campaign: ['Campaign'],
  edition: ['Edition'],
  turn: ['Turn'],
  phase: ['Phase'],
  leftOut: ['Left out'],
} as const

const LONGEST_HEADING = 100
/** `Law 2 (MR)`, `Temple (2) MR` and `Law (MR) 2` begin like headings. */
const WRITTEN_HOLDING = /^(law|temple|guild|source)s? ?(\d+ ?[([]|\(\d+\) ?\S|\(.*\) ?\d)/i

type AttributeKey = keyof typeof PROVINCE_ATTRIBUTES | keyof typeof ALL_REGENT_ATTRIBUTES
export type ColumnField = keyof typeof OTHER_HEADINGS | AttributeKey | (typeof SKILLS)[number]

function attributeHeadings(attributes: Attributes): (readonly [ColumnField, string])[] {
  return attributeEntries(attributes).flatMap(([key, { label, headings = [label] }]) =>
    headings.map((heading) => [key as AttributeKey, heading] as const),
  )
}

/** The columns of those attributes that tables can give. */
export function attributeColumns(attributes: Attributes): ColumnField[] {
  return [...new Set(attributeHeadings(attributes).map(([field]) => field))]
}

/** Every heading that is known, after the field that it means. */
export const HEADINGS = [
  ...Object.entries(OTHER_HEADINGS).flatMap(([field, headings]) =>
    headings.map((heading) => [field as ColumnField, heading] as const),
  ),
  ...attributeHeadings(PROVINCE_ATTRIBUTES),
  ...attributeHeadings(ALL_REGENT_ATTRIBUTES),
  // `Profession` alone is a class.
  ...SKILLS.flatMap((skill) =>
    [`${capitalised(spaced(skill))} ranks`, `knowledge ${skill}`, ...(skill === 'profession' ? [] : [skill])].map(
      (heading) => [skill, heading] as const,
    ),
  ),
]

const FIELDS_BY_KEY = new Map(HEADINGS.map(([field, heading]) => [keyOf(heading), field]))

/** The heading that an export gives a field. */
export function headingOf(field: ColumnField): string {
  return HEADINGS.find(([known]) => known === field)?.[1] ?? field
}

/** What a column can be assigned to, in the order of the alphabet. */
export const COLUMN_FIELDS = [...new Set(HEADINGS.map(([field]) => field))]
  .map((field) => ({ field, label: headingOf(field) }))
  .sort((a, b) => a.label.localeCompare(b.label, 'en'))

/** Case, punctuation, a number and a remark in brackets make no difference: `LVL (pop/magic)` is the level. */
export function fieldOfHeading(heading: string): ColumnField | undefined {
  if (heading.length > LONGEST_HEADING || WRITTEN_HOLDING.test(heading)) return undefined
  const bare = keyOf(heading.normalize('NFKC').replace(/[([].*/s, ''))
  return FIELDS_BY_KEY.get(keyOf(heading)) ?? FIELDS_BY_KEY.get(bare) ?? FIELDS_BY_KEY.get(bare.replace(/\d+$/, ''))
}
