export type { Edition } from '../editions/edition.ts'
export { DEFAULT_EDITION, editionOf, EDITIONS } from '../editions/registry.ts'
