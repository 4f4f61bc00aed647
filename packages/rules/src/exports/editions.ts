export type { Edition } from '../editions/edition.ts'
export { figureTable, rowsOf, type ReferenceTable } from '../editions/reference.ts'
export { attributesUnder, DEFAULT_EDITION, editionOf, EDITIONS, editionSchema } from '../editions/registry.ts'
