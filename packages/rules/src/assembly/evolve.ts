import type { WorldEvent } from '@leyline/events'
import { amendmentEvolvers } from '../features/amendments/evolvers.ts'
import { clockEvolvers } from '../features/clock/evolvers.ts'
import { deskEvolvers } from '../features/desk/evolvers.ts'
import { effectEvolvers } from '../features/effects/evolvers.ts'
import { handEvolvers } from '../features/hand/evolvers.ts'
import { intrigueEvolvers } from '../features/intrigue/evolvers.ts'
import { landEvolvers } from '../features/land/evolvers.ts'
import { leyEvolvers } from '../features/ley/evolvers.ts'
import { orderEvolvers } from '../features/orders/evolvers.ts'
import { regentEvolvers } from '../features/regents/evolvers.ts'
import { rulingEvolvers } from '../features/rulings/evolvers.ts'
import { storyEvolvers } from '../features/story/evolvers.ts'
import { treasuryEvolvers } from '../features/treasury/evolvers.ts'
import { treatyEvolvers } from '../features/treaties/evolvers.ts'
import { turnEvolvers } from '../features/turn/evolvers.ts'
import { warEvolvers } from '../features/war/evolvers.ts'
import type { Evolvers, WorldState } from '../world/state.ts'

const evolvers: Evolvers<WorldEvent> = {
  ...turnEvolvers,
  ...orderEvolvers,
  ...landEvolvers,
  ...regentEvolvers,
  ...treasuryEvolvers,
  ...leyEvolvers,
  ...intrigueEvolvers,
  ...warEvolvers,
  ...effectEvolvers,
  ...rulingEvolvers,
  ...amendmentEvolvers,
  ...clockEvolvers,
  ...deskEvolvers,
  ...storyEvolvers,
  ...treatyEvolvers,
  ...handEvolvers,
}

export function evolveWorld<S extends WorldState>(state: S, event: WorldEvent): S {
  // An evolver passes on whatever it does not change, and so whatever a wider state has besides.
  const evolver = evolvers[event.type] as (state: WorldState, event: WorldEvent) => S
  return evolver(state, event)
}
