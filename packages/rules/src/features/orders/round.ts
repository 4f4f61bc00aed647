import { Sight } from '../../world/sight.ts'
import type { RoundSlot } from './kind.ts'

/** What an edition lets a regent do in a round. */
export interface RoundRules {
  /** Where there is no character action, an order that needs one takes the action. So does one that finds no court action. */
  slotsOf(sight: Sight): Readonly<Record<RoundSlot, number>>
  /** What a free action takes. */
  readonly free: 'free action' | 'court action'
  /** Whether a lieutenant takes one further action in a turn, and may add RP to its roll. */
  readonly lieutenant: { readonly acts: boolean; readonly bids: boolean }
}
