export {
  alliesOf,
  dutiesOf,
  hasPassage,
  hasSigned,
  isLasting,
  LARGEST_PAYMENT,
  LONGEST_TREATY,
  MOST_PARTIES,
  MOST_TREATIES,
  partiesOf,
  termsSchema,
  type Duty,
  type Offer,
  type Pledge,
  type Treaty,
} from '../world/treaty.ts'
export { describeClauses } from '../features/treaties/clauses.ts'
export { actsOpenTo, cautionsOn, decideTreaty, type TreatyAct } from '../features/treaties/commands.ts'
export { flawOfOffer, lackOf } from '../features/treaties/flaws.ts'
export { treatiesIn } from '../features/treaties/honour.ts'
export { isSameTreaty } from '../world/treaty.ts'
