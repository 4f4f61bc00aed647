import { accept } from '../../features/court/accept.ts'
import { adventure } from '../../features/court/adventure.ts'
import { custom } from '../../features/court/custom.ts'
import { decree } from '../../features/court/decree.ts'
import { diplomacy } from '../../features/court/diplomacy.ts'
import { dismiss } from '../../features/court/dismiss.ts'
import { freeVassal } from '../../features/court/free-vassal.ts'
import { investiture } from '../../features/court/investiture.ts'
import { lieutenant } from '../../features/court/lieutenant.ts'
import { nameHeir } from '../../features/court/name-heir.ts'
import { takeVassal } from '../../features/court/take-vassal.ts'
import { training } from '../../features/court/training.ts'
import { contest } from '../../features/holdings/contest.ts'
import { createHolding } from '../../features/holdings/create-holding.ts'
import { ruleHolding } from '../../features/holdings/rule-holding.ts'
import { espionage } from '../../features/intrigue/espionage.ts'
import { agitate } from '../../features/land/agitate.ts'
import { build } from '../../features/land/build.ts'
import { fortify } from '../../features/land/fortify.ts'
import { ruleProvince } from '../../features/land/rule-province.ts'
import { tradeRoute } from '../../features/land/trade-route.ts'
import type { OrderKind } from '../../features/orders/kind.ts'
import { answerEvent } from '../../features/random-events/answer-event.ts'
import { finances } from '../../features/treasury/finances.ts'
import { grant } from '../../features/treasury/grant.ts'
import { plyTrade } from '../../features/treasury/ply-trade.ts'
import { armyStance, formArmy } from '../../features/war/army-orders.ts'
import { conquer } from '../../features/war/conquer.ts'
import { declareWar } from '../../features/war/declare-war.ts'
import { disband } from '../../features/war/disband.ts'
import { makePeace } from '../../features/war/make-peace.ts'
import { moveTroops } from '../../features/war/move-troops.ts'
import { muster } from '../../features/war/muster.ts'
import { pillage } from '../../features/war/pillage.ts'

/** The orders that govern a domain, in the order that menus and the rules reference list them. */
export const DOMAIN_ORDERS: readonly OrderKind[] = [
  createHolding,
  ruleHolding,
  contest,
  ruleProvince,
  agitate,
  fortify,
  build,
  tradeRoute,
  finances,
  grant,
  plyTrade,
  answerEvent,
  diplomacy,
  investiture,
  takeVassal,
  freeVassal,
  nameHeir,
  accept,
  lieutenant,
  dismiss,
  decree,
  adventure,
  training,
  custom,
  espionage,
  declareWar,
  makePeace,
  muster,
  moveTroops,
  armyStance,
  formArmy,
  disband,
  pillage,
  conquer,
]
