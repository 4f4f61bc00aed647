export { maySee } from '../kernel/audience.ts'
export {
  type Calendar,
  calendarSchema,
  compareWhen,
  dateKey,
  dateName,
  isRound,
  longDateName,
  ORDER_PHASES,
  type OrderPhase,
  type Phase,
  phaseName,
  PHASES,
  roundsAfter,
  seasonName,
  seasonOf,
  seasonsOf,
  turnName,
  turnSchema,
  type When,
  whenFields,
  yearName,
  yearSchema,
} from '../kernel/calendar.ts'
export {
  decimalGold,
  exactGold,
  goldIn,
  goldSchema,
  goldText,
  signedGold,
  sumOfGold,
  writtenGoldSchema,
} from '../kernel/gold.ts'
export {
  ARCHIVE,
  ASSISTANT,
  compareIds,
  isReservedId,
  type LineName,
  type Names,
  type ProvinceId,
  REFEREE,
  type RegentId,
  RESERVED_IDS,
  seesAll,
  SPECTATOR,
  type Viewer,
} from '../kernel/ids.ts'
export { keyed, PLAIN_FORMS } from '../kernel/keyed.ts'
export { type LedgerItem, signedAmounts } from '../kernel/ledger.ts'
export { isMapping, mergeDeep, named } from '../kernel/maps.ts'
export { paired, type Pairing } from '../kernel/pairing.ts'
export { forbid, isRefusal, type Refusal, refuse } from '../kernel/refusal.ts'
export { changedFields, isSame, lacking } from '../kernel/same.ts'
export {
  idSchema,
  isStorable,
  keyFor,
  keySchema,
  LONGEST_LIST,
  LONGEST_SUBJECT,
  LONGEST_TEXT,
  openingOf,
  nameSchema,
  UNSTORABLE,
} from '../kernel/text.ts'
