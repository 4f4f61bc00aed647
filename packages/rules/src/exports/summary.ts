export { worldSummarySchema, type WorldSummary } from '../assembly/summary-schema.ts'
export { summariseWorld } from '../assembly/summary.ts'
