import type { WorldEvent } from '@leyline/events'
import { amendmentTellers } from '../features/amendments/tellers.ts'
import type { Tellers } from '../features/chronicle/tale.ts'
import { clockTellers } from '../features/clock/tellers.ts'
import { deskTellers } from '../features/desk/tellers.ts'
import { effectTellers } from '../features/effects/tellers.ts'
import { handTellers } from '../features/hand/tellers.ts'
import { intrigueTellers } from '../features/intrigue/tellers.ts'
import { landTellers } from '../features/land/tellers.ts'
import { leyTellers } from '../features/ley/tellers.ts'
import { orderTellers } from '../features/orders/tellers.ts'
import { regentTellers } from '../features/regents/tellers.ts'
import { rulingTellers } from '../features/rulings/tellers.ts'
import { storyTellers } from '../features/story/tellers.ts'
import { treasuryTellers } from '../features/treasury/tellers.ts'
import { treatyTellers } from '../features/treaties/tellers.ts'
import { turnTellers } from '../features/turn/tellers.ts'
import { warTellers } from '../features/war/tellers.ts'

export const worldTellers: Tellers<WorldEvent> = {
  ...turnTellers,
  ...orderTellers,
  ...landTellers,
  ...regentTellers,
  ...treasuryTellers,
  ...leyTellers,
  ...intrigueTellers,
  ...warTellers,
  ...effectTellers,
  ...rulingTellers,
  ...amendmentTellers,
  ...clockTellers,
  ...deskTellers,
  ...storyTellers,
  ...treatyTellers,
  ...handTellers,
}
