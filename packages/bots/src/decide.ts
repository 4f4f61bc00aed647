import type { Command } from '@leyline/campaign'
import type { Policy, Sight } from '@leyline/rules/world'
import type { OpenStep } from '@leyline/turn'
import { choose } from './choose.ts'
import { chancellor } from './counsel/chancellor.ts'
import { chaplain } from './counsel/chaplain.ts'
import { diplomat } from './counsel/diplomat.ts'
import { geomancer } from './counsel/geomancer.ts'
import { mage } from './counsel/mage.ts'
import { marshal } from './counsel/marshal.ts'
import { spymaster } from './counsel/spymaster.ts'
import { steward } from './counsel/steward.ts'
import { treasurer } from './counsel/treasurer.ts'
import { outlookOf, type Counsellor } from './outlook.ts'
import { bidsFor } from './reactions.ts'
import { TEMPERS } from './temper.ts'

const COUNCIL: readonly Counsellor[] = [chancellor, steward, marshal, diplomat, spymaster, geomancer, mage, chaplain]

/** A bot's move in the open step. It follows from the sight alone, so the same sight always gives the same move. */
export function decideFor(sight: Sight, policy: Policy, { turn, phase, step }: OpenStep): Command {
  if (step === 'reactions') return { type: 'bid', turn, phase, bids: bidsFor(sight, TEMPERS[policy]), ready: true }
  const outlook = outlookOf(sight, policy)
  const wishes = (phase === 'maintenance' ? [treasurer] : COUNCIL).flatMap((counsellor) => [...counsellor(outlook)])
  return { type: 'orders', turn, phase, orders: choose(outlook, wishes), ready: true }
}
