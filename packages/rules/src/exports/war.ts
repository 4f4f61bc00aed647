export { isPort } from '../features/land/ports.ts'
export { forecastBattle, type BattleForecast, type ForecastSide } from '../features/war/forecast.ts'
export { followersOf, marchFiguresOf, priceOfRound } from '../features/war/itinerary.ts'
export { MOST_WAYPOINTS } from '../features/war/move-troops.ts'
export { forHire } from '../features/war/muster.ts'
export { costOfTerrain, paceOf, pointsOf } from '../features/war/pace.ts'
export {
  describeChance,
  describeForecast,
  previewRoute,
  type DatedLeg,
  type RoutePreview,
} from '../features/war/preview.ts'
export { destinationsOf, routeFor, type Departure } from '../features/war/routing.ts'
export { enrol, forceIn, standardsOf, unitsIn, unitsNamed } from '../world/armies.ts'
export { byUnit, STANCES, type ArmySighting, type ArmyStance, type Commander, type ArmyRoute } from '../world/forces.ts'
export { regentsSeenBy, SCOUTS, withoutArmies } from '../world/hidden-armies.ts'
export type { BattleResult } from '../world/review.ts'
export {
  describeUnits,
  elementOf,
  figuresOfUnit,
  freshUnit,
  FULL_HEALTH,
  isShip,
  isVeteran,
  kindsOfUnit,
  roomAboard,
  shipOf,
  strengthOf,
  type Element,
  type Unit,
} from '../world/unit.ts'
