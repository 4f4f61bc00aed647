import { greatest, groups } from 'd3-array'
import { ScenarioError } from '../error.ts'
import type { ImportDraft } from '../import/draft.ts'
import { keyOf } from '../import/names.ts'
import { quoted } from '../import/notes.ts'
import { MissingColumnError, type ColumnChoice } from '../import/report.ts'
import { MAX_CELLS } from '../limits.ts'
import { cellOf, numberIn } from '../tables/cells.ts'
import { fieldOfHeading, type ColumnField } from '../tables/columns.ts'
import { landIn, provinceNameIn, readHoldingCells } from '../tables/land.ts'
import { tableUnder, type Table } from '../tables/table.ts'
import { layChart, type ImportedRegion } from './chart.ts'
import { isInDegrees, type Feature } from './features.ts'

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
  const isChosen = (heading: string): boolean =>
    choices.some(({ table, column }) => table === file && column === heading)
  // Maps made for other ends use our words for other things, such as a `level` of "county".
  const foreign = headings.filter((heading, index) => {
    const field = fieldOfHeading(heading)
    const isProse = FIGURES.includes(field) && !valuesAt(index).some((value) => /\d/.test(value))
    return !isChosen(heading) && (isProse || DRAWN.includes(field))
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

/** Any GeoJSON with a polygon for each province. */
export function readPolygons(
  draft: ImportDraft,
  file: string,
  features: readonly Feature[],
  choices: readonly ColumnChoice[],
): void {
  const { rows, unknownColumns } = tableOfProperties(draft, file, features, choices)
  draft.notes.leaveOut(file, unknownColumns)
  const pieces = rows.map((row, index) => {
    const name = provinceNameIn(row)
    if (name === undefined) draft.notes.warn(`${row.place} has no name, so it is "Province ${index + 1}".`)
    return { row, name: name ?? `Province ${index + 1}`, outline: features[index]?.outline ?? [] }
  })
  const namesakes = groups(pieces, ({ row, name }) => JSON.stringify([keyOf(name), row.text('realm')])).map(
    ([, same]) => same,
  )
  const regions = namesakes.flatMap((same): ImportedRegion[] =>
    same.slice(0, 1).map(({ row, name }) => {
      if (same.length > 1)
        draft.notes.warn(
          `${row.place}: ${same.length} features are called ${quoted(name)}, and became one province with the figures of this one.`,
        )
      const land = landIn(draft, row)
      return { name, place: row.place, land, outline: same.flatMap(({ outline }) => outline) }
    }),
  )
  const provinces = layChart(draft, {
    file,
    regions,
    wilds: [],
    up: 'y',
    scale: isInDegrees(features) ? 'degrees' : undefined,
  })
  provinces.forEach((province, index) => {
    for (const { row } of namesakes[index] ?? []) readHoldingCells(draft, row, province)
  })
}
