import { ALL_REGENT_ATTRIBUTES } from '@leyline/campaign/scenario'
import { attributesExcept, PROVINCE_ATTRIBUTES, SKILLS } from '@leyline/rules/attributes'
import { HOLDING_TYPES } from '@leyline/rules/world'
import { isNothing, numberIn } from './cells.ts'
import { attributeColumns, type ColumnField } from './columns.ts'
import { holdingTypeOf } from './holding-text.ts'

export interface Column {
  readonly heading: string
  readonly field: ColumnField | null | undefined
  /** Whether the user chose the field. */
  readonly chosen: boolean
  /** Its cells that are not empty. */
  readonly values: readonly string[]
}

interface Kind {
  readonly reads: readonly ColumnField[]
  /** What a heading means in this kind of table, where no other column holds that field. */
  readonly standIns: readonly (readonly [heading: ColumnField, means: ColumnField])[]
  readonly needs: readonly ColumnField[]
}

/** `Level` is not among these, since whose level it is depends on the kind of table. */
const LAND: readonly ColumnField[] = [
  ...attributeColumns(attributesExcept(PROVINCE_ATTRIBUTES, 'level')),
  'province',
  'provinceLevel',
  'population',
  'x',
  'y',
  'borders',
]
const OWNER: Kind['standIns'] = [
  ['id', 'regent'],
  ['ruler', 'regent'],
  ['faction', 'regent'],
]
const PAGE = ['title', 'description', 'notes'] as const
const UNTIL = ['untilTurn', 'untilPhase'] as const

const HOUSEHOLD = [
  'domainTitle',
  'domainDescription',
  'domainNotes',
  'dead',
  'bot',
  'wars',
  'lieutenants',
  'items',
  'taxes',
  'claims',
  'knownLines',
  'sightings',
] as const

export const KINDS = {
  provinces: {
    reads: [...LAND, ...HOLDING_TYPES, 'holdings', 'ownHolding', 'id', ...PAGE],
    standIns: [
      ['name', 'province'],
      ['level', 'provinceLevel'],
      ['regent', 'ruler'],
      ['faction', 'ruler'],
      ['faction', 'realm'],
    ],
    needs: ['province'],
  },
  holdings: {
    reads: [...LAND, 'type', 'regent', 'holdingLevel', 'contested', 'fortified', ...PAGE],
    standIns: [
      ['ruler', 'regent'],
      ['id', 'regent'],
      ['faction', 'regent'],
      ['name', 'regent'],
      ['name', 'title'],
      ['level', 'holdingLevel'],
      ['level', 'provinceLevel'],
    ],
    needs: ['province', 'type', 'regent', 'holdingLevel'],
  },
  regents: {
    reads: [
      ...attributeColumns(ALL_REGENT_ATTRIBUTES),
      'id',
      'name',
      'caster',
      'casterLevel',
      'rp',
      'spells',
      ...SKILLS,
      'description',
      'notes',
      ...HOUSEHOLD,
    ],
    standIns: [
      ['regent', 'id'],
      ['regent', 'name'],
      ['ruler', 'id'],
      ['name', 'id'],
      ['faction', 'id'],
      ['faction', 'domainTitle'],
      ['level', 'casterLevel'],
    ],
    needs: ['id'],
  },
  borders: {
    reads: ['province', 'borders', 'miles'],
    standIns: [['name', 'province']],
    needs: ['province', 'borders'],
  },
  lines: {
    reads: [
      'regent',
      'line',
      'path',
      'province',
      'borders',
      'joins',
      'stops',
      'active',
      'forgedFrom',
      'ancient',
      ...UNTIL,
    ],
    standIns: [...OWNER, ['caster', 'regent'], ['name', 'line']],
    needs: ['regent'],
  },
  routes: {
    reads: ['regent', 'province', 'tradeRoute'],
    standIns: [...OWNER, ['borders', 'tradeRoute']],
    needs: ['regent', 'province'],
  },
  units: {
    reads: ['regent', 'province', 'unit', 'health', 'blessed', 'inArmy', 'wins', ...UNTIL, ...PAGE],
    standIns: [...OWNER, ['name', 'title']],
    needs: ['regent', 'province'],
  },
  'spells in force': {
    reads: ['province', 'enchantment', 'rp', ...UNTIL],
    standIns: [],
    needs: ['province', 'untilTurn'],
  },
  campaigns: { reads: ['campaign', 'edition', 'turn', 'phase', 'leftOut'], standIns: [], needs: [] },
} satisfies Record<string, Kind>

export type TableKind = keyof typeof KINDS

/** Fields that may take several columns. */
const REPEATABLE: readonly ColumnField[] = [
  ...HOLDING_TYPES,
  'holdings',
  'ownHolding',
  'borders',
  'path',
  'description',
  'notes',
]

const START = /^(from|start|origin|source province)\b/i
const TRADE = /trade|route/i

/** For a table in which no type of holding is one that we know. A province has one row, and may have many holdings. */
function listsHoldings(label: string, columns: readonly Column[]): boolean {
  return (
    /holding/i.test(label) ||
    columns.some(({ field, heading, values, chosen }) =>
      field === 'type'
        ? chosen || /holding/i.test(heading)
        : field === 'province' && new Set(values).size < values.length,
    )
  )
}

export function kindOfTable(label: string, columns: readonly Column[]): TableKind {
  const has = (...fields: ColumnField[]): boolean => columns.some(({ field }) => field && fields.includes(field))
  const ofLand = has('provinceLevel', 'magic', 'population', 'terrain', 'loyalty', 'holdings', ...HOLDING_TYPES)
  if (has('turn') && has('campaign', 'phase') && !has('province', 'name', 'id', 'regent')) return 'campaigns'
  if (has('enchantment') && has('untilTurn')) return 'spells in force'
  if (has('type') && has('regent', 'ruler', 'faction') && has('level') && !ofLand && listsHoldings(label, columns))
    return 'holdings'
  if (columns.some(({ field, values }) => field === 'type' && values.some(holdingTypeOf))) return 'holdings'
  if (has('holdingLevel') || (has('provinceLevel') && has('level') && has('regent'))) return 'holdings'
  if (ofLand || (has('province') && has('level'))) return 'provinces'
  // What has an owner and runs from one province to another is a ley line, unless it is said to be a trade route.
  const hasEnds = has('borders') && (/\bley|lines/i.test(label) || columns.some(({ heading }) => START.test(heading)))
  if (has('path', 'line') || (hasEnds && has('regent', 'caster') && !TRADE.test(label))) return 'lines'
  if (has('unit')) return 'units'
  if (has('tradeRoute') || (hasEnds && has('regent'))) return 'routes'
  if (has('bloodline', 'caster', 'casterLevel', 'rp', 'gb', 'liege', 'classes', 'skills', 'court', ...SKILLS))
    return 'regents'
  if (has('borders')) return has('level', 'realm', 'ruler', 'regent', 'faction', 'x') ? 'provinces' : 'borders'
  if (has('province', 'level')) return 'provinces'
  return has('regent', 'faction') || (has('name') && !has('realm') && /regent/i.test(label)) ? 'regents' : 'provinces'
}

/** Of `Region` and `Name`, or `County` and `Province`, the provinces' own names are the ones that repeat least. */
function nameColumnOf(columns: readonly Column[]): number {
  const merits = columns.map(({ field, chosen, heading, values }) => {
    if (field !== 'province' && field !== 'name') return -1
    if (chosen) return Infinity
    // `Area` may be in square miles.
    if (!/^prov/i.test(heading) && values.every((value) => numberIn(value) !== undefined)) return 0
    return new Set(values).size * (/^prov/i.test(heading) ? 2 : 1) + (field === 'province' ? 0.5 : 0)
  })
  const best = Math.max(...merits)
  return best < 0 ? -1 : merits.indexOf(best)
}

/** Whether a column of an unknown heading holds nothing but the likes of `MR (2)`. */
function areHoldings(values: readonly string[]): boolean {
  const stated = values.filter((value) => !isNothing(value))
  return stated.length > 0 && stated.every((value) => /^([ ,;\n]*\p{L}[^()]*\(\d\d?\))+$/u.test(value))
}

export function layoutOf(kind: TableKind, columns: readonly Column[]): Map<ColumnField, number[]> {
  const { reads, standIns }: Kind = KINDS[kind]
  const layout = new Map<ColumnField, number[]>()
  const free = new Map([...columns.entries()].sort(([, a], [, b]) => Number(b.chosen) - Number(a.chosen)))
  const assign = (index: number, field: ColumnField): void => {
    if (layout.has(field) && !REPEATABLE.includes(field)) return
    if (free.delete(index)) layout.set(field, [...(layout.get(field) ?? []), index])
  }
  if (kind === 'provinces') assign(nameColumnOf(columns), 'province')
  for (const [index, { field, values }] of free) {
    const onlyFigures = values.length > 0 && values.every((value) => numberIn(value) !== undefined)
    const isMagic = field === 'source' && onlyFigures && !columns.some((other) => other.field === 'magic')
    // `Province A, Province B`, or two columns headed `Province`, are the ends of a border.
    const isFarEnd = kind === 'borders' && field === 'province' && layout.has(field)
    if (field && reads.includes(field)) assign(index, isMagic ? 'magic' : isFarEnd ? 'borders' : field)
  }
  if (kind === 'provinces') {
    for (const [index, { field, values }] of free)
      if (field === undefined && areHoldings(values)) assign(index, 'ownHolding')
  }
  for (const [heading, means] of standIns) {
    for (const [index, { field }] of free) if (field === heading) assign(index, means)
  }
  return layout
}
