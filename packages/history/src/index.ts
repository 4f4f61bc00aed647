export * from './gazette.ts'
export * from './indexed-history.ts'
export * from './paper.ts'
export * from './standing.ts'
