import {
  ALL_REGENT_ATTRIBUTES,
  bordersIn,
  crossingsIn,
  wordsIn,
  type Scenario,
  type ScenarioLine,
  type ScenarioProvince,
  type ScenarioRegent,
  type WrittenPage,
} from '@leyline/campaign/scenario'
import {
  type Attribute,
  type AttributeValue,
  attributeText,
  type Attributes,
  type SomeAttributeValues,
  attributeEntries,
  isBlank,
  attributesOf,
  PROVINCE_ATTRIBUTES,
} from '@leyline/rules/attributes'
import { attributesUnder, type Edition } from '@leyline/rules/editions'
import { type When, named } from '@leyline/rules/kernel'
import { type ColumnField, attributeColumns } from '../tables/columns.ts'

/** Undefined leaves a cell empty, and null writes that there is none. A list takes a line for each item. */
export type Value = string | number | boolean | null | undefined | readonly string[]
/** A row, by the fields of its columns. */
export type ExportRow = Partial<Record<ColumnField, Value>>

function some(items: readonly string[] | undefined): readonly string[] | undefined {
  return items?.length ? items : undefined
}

export function pageCells(page: WrittenPage): ExportRow {
  const { name, description, notes } = wordsIn(page)
  return { title: name, description: description ?? undefined, notes: notes ?? undefined }
}

export function untilCells(until: When | null | undefined): ExportRow {
  return { untilTurn: until?.turn, untilPhase: until?.phase }
}

function standingCell<T extends string | boolean>(
  standing: T | { everywhere: T; except: Record<string, T> } | undefined,
  usual: T,
): Value {
  const wordOf = (value: T): string => (typeof value === 'string' ? value : value ? 'yes' : 'no')
  if (typeof standing !== 'object') return standing === undefined || standing === usual ? undefined : wordOf(standing)
  return [
    wordOf(standing.everywhere),
    ...Object.entries(standing.except).map(([id, value]) => `${id}: ${wordOf(value)}`),
  ].join('\n')
}

function householdCells(regent: ScenarioRegent): ExportRow {
  const { title, description, notes } = pageCells(regent.domain ?? {})
  return {
    dead: regent.dead,
    bot: regent.bot ?? undefined,
    wars: some(regent.wars),
    lieutenants: some(regent.lieutenants),
    items: some(regent.items),
    taxes: standingCell(regent.taxes, 'moderate'),
    claims: standingCell(regent.claims, false),
    knownLines: some(regent.ancientLines),
    sightings: some(regent.sightings?.map((border) => border.join(' > ')))?.join('\n'),
    domainTitle: title,
    domainDescription: description,
    domainNotes: notes,
  }
}

function attributeCell(attribute: Attribute, value: AttributeValue = null): Value {
  if (value && attribute.kind === 'attitudes') return some(Object.entries(value).map((pair) => pair.join(': ')))
  if (typeof value === 'object') return attributeText(attribute, value, String) || undefined
  // An empty cell would be read as the default.
  return value === false && attribute.default ? 'false' : value
}

/** An attribute of another edition has a column only if something stands in it. */
function attributeCells<A extends Attributes>(
  edition: Edition,
  attributes: A,
  written: NoInfer<SomeAttributeValues<A>>,
): ExportRow {
  const columns = new Set<string>(attributeColumns(attributes))
  const used = attributesUnder(edition, attributes)
  return Object.fromEntries(
    attributeEntries(attributes)
      .filter(([key]) => columns.has(key) && (key in used || !isBlank(written[key])))
      .map(([key, attribute]) => [key, attributeCell(attribute, written[key])]),
  )
}

export function provinceEntry(edition: Edition, [province, written]: [string, ScenarioProvince]): ExportRow {
  const { realm, level, magic, terrain, loyalty, ruler } = attributesOf(PROVINCE_ATTRIBUTES, written)
  const [x, y] = written.at ?? []
  // An import guesses at most of these where they are not stated.
  const stated = { realm, level, magic, terrain, loyalty, ruler }
  return { province, ...attributeCells(edition, PROVINCE_ATTRIBUTES, written), ...stated, x, y, ...pageCells(written) }
}

export function regentEntry(edition: Edition, [id, written]: [string, ScenarioRegent]): ExportRow {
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
    ...pageCells({ ...written, name: undefined }),
    ...householdCells(written),
  }
}

export function lineEntry(line: ScenarioLine): ExportRow {
  const active = line.active === false ? 'false' : true
  if (!('path' in line)) return { path: line.at, joins: line.line, stops: undefined, active }
  const details = { forgedFrom: line.origin, ...untilCells(line.deactivatedUntil) }
  return { path: line.path, joins: line.joins ?? undefined, stops: line.stops, active, ...details }
}

export function borderEntries({ provinces }: Scenario): ExportRow[] {
  const [bordersOf, crossingsOf] = [bordersIn(provinces), crossingsIn(provinces)]
  return Object.keys(provinces).flatMap((province) =>
    [...bordersOf(province).map((to) => [to, undefined] as const), ...crossingsOf(province)]
      .filter(([to]) => province < to && named(provinces, to))
      .map(([borders, miles]) => ({ province, borders, miles })),
  )
}
