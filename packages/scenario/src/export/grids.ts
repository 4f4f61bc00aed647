import {
  ALL_REGENT_ATTRIBUTES,
  bordersIn,
  crossingsIn,
  holdingsOf,
  type Scenario,
  type ScenarioLine,
  type ScenarioProvince,
  type ScenarioRegent,
} from '@leyline/campaign/scenario'
import {
  attributeEntries,
  attributesOf,
  attributeText,
  isBlank,
  PROVINCE_ATTRIBUTES,
  type Attribute,
  type Attributes,
  type AttributeValue,
  type SomeAttributeValues,
} from '@leyline/rules/attributes'
import { attributesUnder, editionOf, type Edition } from '@leyline/rules/editions'
import { named } from '@leyline/rules/kernel'
import { marked } from '../tables/cells.ts'
import { attributeColumns, headingOf, type ColumnField } from '../tables/columns.ts'

export type Cell = string | number | null

/** A table as it is exported. Its first row is the headings. */
export interface Grid {
  readonly name: string
  readonly rows: Cell[][]
}

/** Undefined leaves a cell empty, and null writes that there is none. A list takes a line for each item. */
type Value = string | number | boolean | null | undefined | readonly string[]
type Entry = Partial<Record<ColumnField, Value>>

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
  return typeof value === 'string' ? marked(value) : value.map(marked).join('\n')
}

function grid(name: string, entries: readonly Entry[], first: readonly ColumnField[] = []): Grid {
  const fields = [...new Set([...first, ...entries.flatMap(Object.keys)])] as ColumnField[]
  return {
    name,
    rows: [fields.map(headingOf), ...entries.map((entry) => fields.map((field) => cellFor(entry[field])))],
  }
}

function attributeCell(attribute: Attribute, value: AttributeValue = null): Value {
  if (typeof value === 'object') return attributeText(attribute, value, String) || undefined
  // An empty cell would be read as the default.
  return value === false && attribute.default ? 'false' : value
}

/** An attribute of another edition has a column only if something stands in it. */
function attributeCells<A extends Attributes>(
  edition: Edition,
  attributes: A,
  written: NoInfer<SomeAttributeValues<A>>,
): Entry {
  const columns = new Set<string>(attributeColumns(attributes))
  const used = attributesUnder(edition, attributes)
  return Object.fromEntries(
    attributeEntries(attributes)
      .filter(([key]) => columns.has(key) && (key in used || !isBlank(written[key])))
      .map(([key, attribute]) => [key, attributeCell(attribute, written[key])]),
  )
}

function provinceEntry(edition: Edition, [province, written]: [string, ScenarioProvince]): Entry {
  const { realm, level, magic, terrain, loyalty, ruler } = attributesOf(PROVINCE_ATTRIBUTES, written)
  const [x, y] = written.at ?? []
  // An import guesses at most of these where they are not stated.
  const stated = { realm, level, magic, terrain, loyalty, ruler }
  return { province, ...attributeCells(edition, PROVINCE_ATTRIBUTES, written), ...stated, x, y }
}

function regentEntry(edition: Edition, [id, written]: [string, ScenarioRegent]): Entry {
  const { name = id, bloodline = ALL_REGENT_ATTRIBUTES.bloodline.default, caster, rp, spells } = written
  return {
    ...attributeCells(edition, ALL_REGENT_ATTRIBUTES, written),
    id,
    name,
    bloodline,
    caster: caster?.kind ?? null,
    casterLevel: caster?.level,
    rp,
    spells,
  }
}

function lineEntry(line: ScenarioLine): Entry {
  const active = line.active === false ? 'false' : true
  if (!('path' in line)) return { path: line.at, joins: line.line, stops: undefined, active }
  return { path: line.path, joins: line.joins ?? undefined, stops: line.stops, active }
}

function borderEntries({ provinces }: Scenario): Entry[] {
  const [bordersOf, crossingsOf] = [bordersIn(provinces), crossingsIn(provinces)]
  return Object.keys(provinces).flatMap((province) =>
    [...bordersOf(province).map((to) => [to, undefined] as const), ...crossingsOf(province)]
      .filter(([to]) => province < to && named(provinces, to))
      .map(([borders, miles]) => ({ province, borders, miles })),
  )
}

/** A scenario's figures, as the tables that an import reads. Tables that would be empty are left out. */
export function gridsOf(scenario: Scenario): Grid[] {
  const [provinces, regents] = [Object.entries(scenario.provinces), Object.entries(scenario.regents)]
  const edition = editionOf(scenario)
  const holdings = provinces.flatMap(([province, written]) =>
    holdingsOf(written).map(({ type, regent, level, contested, fortified }) => ({
      province,
      type,
      regent,
      holdingLevel: level,
      contested,
      fortified: fortified || undefined,
    })),
  )
  const lines = regents.flatMap(([regent, { lines: own = {} }]) =>
    Object.entries(own).map(([line, written]) => ({ regent, line, ...lineEntry(written) })),
  )
  const routes = provinces.flatMap(([province, { routes: own = [] }]) =>
    own.map(({ regent, to }) => ({ regent, province, tradeRoute: to })),
  )
  const units = regents.flatMap(([regent, { units: own = [] }]) =>
    own.map(({ kind, in: province, health }) => ({ regent, unit: kind, province, health })),
  )
  return [
    grid(
      'Provinces',
      provinces.map((entry) => provinceEntry(edition, entry)),
      PROVINCE_COLUMNS,
    ),
    grid('Holdings', holdings),
    grid(
      'Regents',
      regents.map((entry) => regentEntry(edition, entry)),
      REGENT_COLUMNS,
    ),
    grid('Borders', borderEntries(scenario)),
    grid('Ley lines', lines),
    grid('Trade routes', routes),
    grid('Units', units),
  ].filter(({ rows }) => rows.length > 1)
}
