import type { ImportDraft } from '../import/draft.ts'
import type { ColumnChoice } from '../import/report.ts'
import { checkProvinceCount } from '../limits.ts'
import { chartOfCellFeatures, isAzgaarCell } from './azgaar-cells.ts'
import { chartOfFullExport } from './azgaar-full.ts'
import { layChart } from './chart.ts'
import { isPolygon, listOfFeatures, polygonsOf } from './features.ts'
import { readPolygons } from './geojson.ts'

export function readMap(
  draft: ImportDraft,
  file: string,
  data: Record<string, unknown>,
  choices: readonly ColumnChoice[],
): void {
  if (!('type' in data)) {
    layChart(draft, chartOfFullExport(draft, file, data))
    return
  }
  const list = listOfFeatures(file, data)
  if (isAzgaarCell(list[0])) {
    layChart(draft, chartOfCellFeatures(draft, file, polygonsOf(draft.notes, file, list)))
    return
  }
  checkProvinceCount(file, list.filter(isPolygon).length)
  readPolygons(draft, file, polygonsOf(draft.notes, file, list), choices)
}
