export {
  isCursed,
  standingIn,
  type Domain,
  type DomainSetup,
  type Matter,
  type Standing,
  type Trouble,
} from '../world/domain.ts'
export { TAX_RATES, type TaxRate } from '../world/taxes.ts'
export { distancesFrom, neighbours } from '../world/geography.ts'
export { powerOf } from '../world/power.ts'
export { indexPresence } from '../world/presence.ts'
export {
  geographyOf,
  HOLDING_TYPES,
  holdingName,
  holdingOf,
  holdingTypesOf,
  isBuiltInHolding,
  isPresent,
  isUnder,
  levelsOf,
  roomFor,
  typesAmong,
  usableLevel,
  withoutGeography,
  type BuiltInHolding,
  type Enchantment,
  type Geography,
  type Holding,
  type HoldingType,
  type Point,
  type ProvinceStanding,
  type Province,
  type Shape,
  type TradeRoute,
} from '../world/province.ts'
export { isWizard, POLICIES, type Policy, type Regent } from '../world/regent.ts'
export type { Report } from '../world/report.ts'
export { Sight } from '../world/sight.ts'
export {
  domainIn,
  EMPTY_WORLD,
  livingRegents,
  namesIn,
  provinceIn,
  provinceName,
  regentIn,
  withDomain,
  type WorldState,
} from '../world/state.ts'
export { World } from '../world/world.ts'
export { provincesSeenBy } from '../features/holdings/hidden-sources.ts'
export { audienceOf } from '../world/public-record.ts'
export { evolveWorld } from '../assembly/evolve.ts'
export { costOfCourt, courtAs } from '../world/court.ts'
export { describeSite } from '../features/land/works.ts'
