export {
  ALL_REGENT_ATTRIBUTES,
  holdingsOf,
  mergeParts,
  powersIn,
  readScenario,
  scenarioOf,
  scenarioSchema,
  wellFormed,
  writtenHoldings,
  type Scenario,
  type ScenarioProvince,
  type ScenarioRegent,
} from '@leyline/campaign/scenario'
export { ScenarioError } from './error.ts'
export { exportCsv, exportXlsx, scenarioText, type CsvFile } from './export/files.ts'
export { leftOutOfTables } from './export/left-out.ts'
export { scenarioJsonSchema } from './format/json-schema.ts'
export { parseScenarioText } from './format/text.ts'
export { scatterHoldings } from './generate/scatter.ts'
export { generateWorld, worldPlanSchema, type WorldPlan } from './generate/world.ts'
export * from './import/report.ts'
export { totalsOf } from './import/totals.ts'
export { importWorld } from './import/world.ts'
export { MAX_FILE_BYTES, MAX_PROVINCES } from './limits.ts'
export { overlapOf, united, without } from './maps/clipping.ts'
export { centreOf } from './maps/finding.ts'
export { fitted, halvesOf, withoutSlivers } from './maps/fitting.ts'
export { boxOf, encloses, rounded, tidied, type Outline } from './maps/plane.ts'
export { COLUMN_FIELDS, fieldOfHeading } from './tables/columns.ts'
