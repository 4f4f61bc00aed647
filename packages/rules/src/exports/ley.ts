export {
  borderOf,
  bordersAlong,
  courseOf,
  crosses,
  endsOf,
  freeName,
  isSpan,
  lineNameSchema,
  newHookUp,
  newSpan,
  spanNamed,
  stateOfLine,
  type AncientLine,
  type Birth,
  type Line,
  type LineState,
  type Sighting,
} from '../world/line.ts'
export { showLines } from '../features/ley/finding.ts'
export { accessOf, conduitsOf, flow, ownAccessOf, sourcesOf, tapsOf } from '../features/ley/network.ts'
export { itemCalled, POTION, RING } from '../world/items.ts'
export { flawOfPath, pathThrough, straightPath } from '../features/ley/path.ts'
export { leyUpkeepOf } from '../features/ley/upkeep.ts'
