import { ALL_REGENT_ATTRIBUTES, holdingsOf, type Scenario } from '@leyline/campaign/scenario'
import { attributesExcept, PROVINCE_ATTRIBUTES } from '@leyline/rules/attributes'
import { attributesUnder, editionOf } from '@leyline/rules/editions'
import { listed } from '@leyline/rules/words'
import { keyOf } from '../import/names.ts'
import { listCell, marked } from '../tables/cells.ts'
import { attributeColumns, headingOf, type ColumnField } from '../tables/columns.ts'
import {
  type Value,
  pageCells,
  lineEntry,
  untilCells,
  provinceEntry,
  regentEntry,
  borderEntries,
  type ExportRow,
} from './entries.ts'
import { leftOutOfTables } from './left-out.ts'

export type Cell = string | number | null

/** A table as it is exported. Its first row is the headings. */
export interface Grid {
  readonly name: string
  readonly rows: Cell[][]
}

/** People's formulas count on where these columns stand, so the column of any other attribute comes after them. */
const PROVINCE_COLUMNS: readonly ColumnField[] = [
  'province',
  'realm',
  'level',
  'magic',
  'terrain',
  'loyalty',
  'ruler',
  'occupier',
  'castle',
  'road',
  'x',
  'y',
]
const REGENT_COLUMNS: readonly ColumnField[] = [
  'id',
  'name',
  'bloodline',
  'caster',
  'casterLevel',
  'elf',
  'thief',
  'rp',
  'gb',
  'coin',
  'colour',
  'liege',
  'heir',
  'spells',
]

function cellFor(value: Value): Cell {
  if (value === undefined || value === false) return null
  if (value === null) return 'None'
  if (value === true) return 'yes'
  if (typeof value === 'number') return value
  return typeof value === 'string' ? marked(value) : listCell(value)
}

/** After the `first` columns come any others that have something in them. */
function grid(name: string, entries: readonly ExportRow[], first: readonly ColumnField[]): Grid {
  const filled = entries.flatMap((entry) =>
    Object.entries(entry).flatMap(([field, value]) => (cellFor(value) === null ? [] : field)),
  )
  const fields = [...new Set([...first, ...filled])] as ColumnField[]
  return {
    name,
    rows: [fields.map(headingOf), ...entries.map((entry) => fields.map((field) => cellFor(entry[field])))],
  }
}

/** A scenario's figures, as the tables that an import reads. Tables that would be empty are left out. */
export function gridsOf(scenario: Scenario): Grid[] {
  const [provinces, regents] = [Object.entries(scenario.provinces), Object.entries(scenario.regents)]
  const edition = editionOf(scenario)
  const holdings = provinces.flatMap(([province, written]) =>
    holdingsOf(written).map(({ type, regent, level, contested, fortified, ...page }) => ({
      province,
      type,
      regent,
      holdingLevel: level,
      contested,
      fortified: fortified || undefined,
      ...pageCells(page),
    })),
  )
  const lines = regents.flatMap(([regent, { lines: own = {} }]) =>
    Object.entries(own).map(([line, written]) => ({ regent, line, ...lineEntry(written) })),
  )
  const routes = provinces.flatMap(([province, { routes: own = [] }]) =>
    own.map(({ regent, to }) => ({ regent, province, tradeRoute: to })),
  )
  const units = regents.flatMap(([regent, { units: own = [] }]) =>
    own.map(({ kind, in: province, health, blessed, army, wins, until, ...page }) => ({
      regent,
      unit: kind,
      province,
      health,
      blessed,
      inArmy: army,
      wins,
      ...untilCells(until),
      ...pageCells(page),
    })),
  )
  const ancient = Object.entries(scenario.ancientLines ?? {}).map(([line, { path }]) => ({ line, path, ancient: true }))
  const spells = provinces.flatMap(([province, { enchantments = [] }]) =>
    enchantments.map(({ spell, rp, until }) => ({ province, enchantment: spell, rp, ...untilCells(until) })),
  )
  const { turn = 1, phase = 'maintenance' } = scenario.start ?? {}
  const campaign = {
    campaign: scenario.name,
    edition: edition.id,
    turn,
    phase,
    leftOut: listed(leftOutOfTables(scenario)) || undefined,
  }
  // Names that differ only in case or punctuation are told apart by a number.
  const hasTwins = new Set(provinces.map(([id]) => keyOf(id))).size < provinces.length
  return [
    grid(
      'Provinces',
      provinces.map((entry, index) => ({ ...provinceEntry(edition, entry), ...(hasTwins && { id: index + 1 }) })),
      [
        ...PROVINCE_COLUMNS,
        ...attributeColumns(
          attributesUnder(edition, attributesExcept(PROVINCE_ATTRIBUTES, 'besieger', 'blockader', 'attitudes')),
        ),
      ],
    ),
    grid('Holdings', holdings, ['province', 'type', 'regent', 'holdingLevel', 'contested', 'fortified']),
    grid(
      'Regents',
      regents.map((entry) => regentEntry(edition, entry)),
      [...REGENT_COLUMNS, ...attributeColumns(attributesUnder(edition, ALL_REGENT_ATTRIBUTES))],
    ),
    grid('Borders', borderEntries(scenario), ['province', 'borders', 'miles']),
    grid('Ley lines', [...lines, ...ancient], ['regent', 'line', 'path', 'joins', 'stops', 'active']),
    grid('Trade routes', routes, ['regent', 'province', 'tradeRoute']),
    grid('Units', units, ['regent', 'unit', 'province', 'health']),
    grid('Spells in force', spells, ['province', 'enchantment', 'rp', 'untilTurn', 'untilPhase']),
    grid('Campaign', [campaign], ['campaign', 'edition', 'turn', 'phase', 'leftOut']),
  ].filter(({ rows }) => rows.length > 1)
}
