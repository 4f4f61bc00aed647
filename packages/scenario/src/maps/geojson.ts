import { greatest, group } from 'd3-array'
import { ScenarioError } from '../error.ts'
import type { ImportDraft } from '../import/draft.ts'
import { spellingOf } from '../import/names.ts'
import type { ProvinceFacts } from '../import/province-index.ts'
import { MissingColumnError, type ColumnChoice } from '../import/report.ts'
import { reportColumns } from '../import/tables.ts'
import { quoted } from '../import/warnings.ts'
import { checkProvinceCount, MAX_CELLS } from '../limits.ts'
import { cellOf, numberIn } from '../tables/cells.ts'
import { fieldOfHeading, type ColumnField } from '../tables/columns.ts'
import { landIn, provinceNameIn, readHoldingCells } from '../tables/land.ts'
import { pageIn } from '../tables/pages.ts'
import type { Row } from '../tables/row.ts'
import { choiceFor, tableUnder, type Table } from '../tables/table.ts'
import { layChart } from './chart.ts'
import type { ImportedMap, ImportedRegion } from './imported.ts'
import { united } from './clipping.ts'
import { type Feature } from './features.ts'
import { mendNames } from './matching.ts'
import type { Outline } from './plane.ts'

const FIGURES: readonly (ColumnField | undefined)[] = ['level', 'provinceLevel', 'magic', 'population', 'castle']
/** What the outlines themselves say. */
const DRAWN: readonly (ColumnField | undefined)[] = ['x', 'y', 'borders']

/** The features' properties, as a table of provinces. */
function tableOfProperties(
  draft: ImportDraft,
  file: string,
  features: readonly Feature[],
  choices: readonly ColumnChoice[],
): Table {
  const headings = [...new Set(features.flatMap(({ properties }) => Object.keys(properties)))]
  if (headings.length * features.length > MAX_CELLS)
    throw new ScenarioError(`${file} has more than the limit of 10 million properties.`)
  const lines = features.map(({ place, properties }) => ({
    place,
    cells: headings.map((heading) => cellOf(properties[heading])),
  }))
  const valuesAt = (index: number): string[] => lines.map(({ cells }) => cells[index] ?? '').filter(Boolean)
  const isChosen = (heading: string): boolean => choiceFor(choices, file, heading) !== undefined
  // Maps made for other ends use our words for other things, such as a `level` of "county".
  const foreign = headings.filter((heading, index) => {
    const field = fieldOfHeading(heading)
    const isSize =
      field === 'province' && /area/i.test(heading) && valuesAt(index).every((value) => numberIn(value) !== undefined)
    const isProse = FIGURES.includes(field) && !valuesAt(index).some((value) => /\d/.test(value))
    return !isChosen(heading) && (isSize || isProse || DRAWN.includes(field))
  })
  draft.notes.warnOf(foreign.map(quoted), (list) => `${file}: these properties were not read: ${list}.`)
  const settled = [...choices, ...foreign.map((column) => ({ table: file, column, field: null }))]
  const read = (all: readonly ColumnChoice[]): Table =>
    tableUnder({ label: file, name: null, rows: [] }, headings, lines, all, 'provinces')
  const table = read(settled)
  if (!table.missing) return table
  const candidates = headings
    .map((heading, index) => ({
      heading,
      names: new Set(valuesAt(index).filter((value) => numberIn(value) === undefined)).size,
    }))
    .filter(({ heading, names }) => names > 0 && /name|nom|title|label|admin|^id$/i.test(heading) && !isChosen(heading))
  const likeliest = greatest(candidates, ({ names }) => names)
  if (!likeliest)
    throw new MissingColumnError(
      `${file} has no property for the province’s name. Call one "name".`,
      table.unknownColumns,
    )
  draft.notes.warn(`${file}: the provinces’ names were taken from the property ${quoted(likeliest.heading)}.`)
  return read([...settled, { table: file, column: likeliest.heading, field: 'province' }])
}

/** `Oakmere island 2`. */
const OUTLIER = / \(?(island|isle|islet|part|exclave) \d+\)?$/i

interface Piece {
  readonly row: Row
  readonly name: string
  readonly outline: Outline
}

function piecesOf(draft: ImportDraft, file: string, rows: readonly Row[], features: readonly Feature[]): Piece[] {
  const { notes, provinces } = draft
  const names = rows.map(provinceNameIn)
  mendNames(
    draft,
    file,
    names.filter((name) => name !== undefined),
  )
  const [nameless, outliers] = [[] as string[], [] as string[]]
  const pieces = rows.map((row, index) => {
    const written = names[index] ?? `Province ${index + 1}`
    const main = provinces.find(written) ? undefined : provinces.find(written.replace(OUTLIER, ''))
    if (names[index] === undefined) nameless.push(written)
    if (main) outliers.push(written)
    return { row, name: main?.id ?? provinces.settled(written), outline: features[index]?.outline ?? [] }
  })
  notes.warnOf(nameless, (list) => `${file}: shapes with no name were numbered: ${list}.`)
  notes.warnOf(outliers, (list) => `${file}: joined to the province that each is named after: ${list}.`)
  return pieces
}

/** A figure that makes no sense costs one shape its figures, and not the map its import. */
function figuresIn(draft: ImportDraft, row: Row): ProvinceFacts {
  try {
    return { ...landIn(draft, row), ...pageIn(row) }
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error
    draft.notes.warnAt(row.place, `${error.message.slice(row.place.length + 2)} Its figures were left out.`)
    return {}
  }
}

/** Any map with a polygon for each province, or several of one name. */
export function readPolygons(
  draft: ImportDraft,
  features: readonly Feature[],
  chart: Pick<ImportedMap, 'file' | 'up' | 'scale' | 'slack'>,
  { columns, listedOnly }: { columns: readonly ColumnChoice[]; listedOnly: boolean },
): void {
  const { notes, provinces } = draft
  const table = tableOfProperties(draft, chart.file, features, columns)
  // A drawing's names come from no column that its author would know.
  reportColumns(
    notes,
    chart.slack ? { ...table, readColumns: table.readColumns.filter(({ field }) => field !== 'province') } : table,
  )
  const identityOf = ({ row, name }: Piece): string =>
    JSON.stringify([provinces.find(name)?.id ?? spellingOf(name), row.text('realm')])
  const namesakes = [...group(piecesOf(draft, chart.file, table.rows, features), identityOf).values()]
  checkProvinceCount(chart.file, namesakes.length)
  const isListed = ([piece]: Piece[]): boolean => provinces.find(piece?.name ?? '') !== undefined
  const [kept, passed] =
    listedOnly && namesakes.some(isListed)
      ? [namesakes.filter(isListed), namesakes.filter((same) => !isListed(same))]
      : [namesakes, []]
  const outlineOf = (same: readonly Piece[]): Outline => united(same.map(({ outline }) => outline))
  const regions = kept.flatMap((same): ImportedRegion[] =>
    same
      .slice(0, 1)
      .map(({ row, name }) => ({ name, place: row.place, land: figuresIn(draft, row), outline: outlineOf(same) })),
  )
  const joined = regions.filter((_, index) => !chart.slack && kept[index]?.length !== 1).map(({ name }) => quoted(name))
  notes.warnOf(
    joined,
    (list) => `${chart.file}: features of one name became one province, with the figures of the first: ${list}.`,
  )
  const laid = layChart(draft, {
    ...chart,
    regions,
    wilds: passed.map(outlineOf),
    passed: passed.flatMap(([piece]) => piece?.name ?? []),
  })
  laid.forEach((province, index) => {
    for (const { row } of kept[index] ?? []) readHoldingCells(draft, row, province)
  })
}
