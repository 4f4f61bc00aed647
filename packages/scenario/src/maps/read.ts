import { featuresOfDrawing } from '../drawings/read.ts'
import type { ImportDraft } from '../import/draft.ts'
import type { OpenedMap } from '../import/files.ts'
import type { ImportChoices } from '../import/report.ts'
import { checkProvinceCount } from '../limits.ts'
import { isAzgaarCell, chartOfCellFeatures } from './azgaar-cells.ts'
import { chartOfFullExport } from './azgaar-full.ts'
import { layChart } from './chart.ts'
import { DRAWN_SLACK } from './contacts.ts'
import { listOfFeatures, isPolygon, polygonsOf } from './features.ts'
import { readPolygons } from './geojson.ts'
import { isInDegrees, unwrapped } from './longitudes.ts'
import { featuresOfTopology } from './topojson.ts'

type MapChoices = Pick<ImportChoices, 'columns' | 'layers' | 'listedOnly'>

export function readMap(draft: ImportDraft, { name: file, data }: OpenedMap, choices: MapChoices): void {
  const { columns = [], layers, listedOnly = false } = choices
  if (typeof data === 'string') {
    const features = featuresOfDrawing(draft, file, data, layers)
    return readPolygons(
      draft,
      features,
      { file, up: '-y', scale: undefined, slack: DRAWN_SLACK },
      { columns, listedOnly },
    )
  }
  if (!('type' in data)) return void layChart(draft, chartOfFullExport(draft, file, data))
  const list =
    data.type === 'Topology' ? featuresOfTopology(draft.notes, file, data, layers) : listOfFeatures(file, data)
  const isOfCells = list.slice(0, 10).some(isAzgaarCell)
  if (!isOfCells) checkProvinceCount(file, list.filter(isPolygon).length)
  const polygons = polygonsOf(draft.notes, file, list)
  const scale = isInDegrees(polygons) ? 'degrees' : undefined
  if (isOfCells) return void layChart(draft, { ...chartOfCellFeatures(draft, file, polygons), up: 'y', scale })
  readPolygons(draft, scale ? unwrapped(polygons) : polygons, { file, up: 'y', scale }, { columns, listedOnly })
}
