export { summariseWorld, type WorldSummary } from '../assembly/summary.ts'
