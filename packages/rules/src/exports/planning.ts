export { LONGEST_WAY, waysToAccess, type Way } from '../assembly/planning/access.ts'
export { accessChanges, cutsOf } from '../assembly/planning/cuts.ts'
export { sightBefore } from '../assembly/planning/forecast.ts'
export {
  foresee,
  rehearse,
  type PlannedOrder,
  type PlannedPhase,
  type RehearsedPhase,
} from '../assembly/planning/rehearsal.ts'
