export {
  auditDice,
  auditSeal,
  isFoul,
  SealReader,
  sealsIn,
  type AuditedSeal,
  type DiceVerdict,
  type Seal,
} from '../kernel/dice/audit.ts'
export { marginOf, oddsOf, type Check, type Modifier } from '../kernel/dice/check.ts'
export { facesFromKey, hashOfKey, keyedDice, liveKey, type Dice, type Roll } from '../kernel/dice/dice.ts'
export { formulaSchema, parseFormula } from '../kernel/dice/formula.ts'
