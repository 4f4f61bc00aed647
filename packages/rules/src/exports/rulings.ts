export type { RulingKind } from '../features/rulings/kind.ts'
export { makeRuling, RULING_KINDS, rulingChoices } from '../assembly/rulings/rule.ts'
export { AMEND_WORLD } from '../assembly/amendment/ruling.ts'
