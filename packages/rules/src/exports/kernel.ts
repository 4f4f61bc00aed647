export { maySee } from '../kernel/audience.ts'
export {
  compareWhen,
  dateName,
  isRound,
  longDateName,
  ORDER_PHASES,
  phaseName,
  PHASES,
  roundsAfter,
  seasonName,
  turnSchema,
  whenFields,
  type OrderPhase,
  type Phase,
  type When,
} from '../kernel/calendar.ts'
export {
  ARCHIVE,
  ASSISTANT,
  compareIds,
  isReservedId,
  REFEREE,
  RESERVED_IDS,
  seesAll,
  SPECTATOR,
  type LineName,
  type ProvinceId,
  type RegentId,
  type Viewer,
} from '../kernel/ids.ts'
export { signedAmounts, type LedgerItem } from '../kernel/ledger.ts'
export { mergeDeep, named } from '../kernel/maps.ts'
export { forbid, isRefusal, refuse, type Refusal } from '../kernel/refusal.ts'
export { isSame } from '../kernel/same.ts'
export { idSchema, isStorable, LONGEST_LIST, LONGEST_TEXT, nameSchema, UNSTORABLE } from '../kernel/text.ts'
export { decimalGold, exactGold, goldIn, goldSchema, goldText, signedGold, sumOfGold, writtenGoldSchema } from '../kernel/gold.ts'
