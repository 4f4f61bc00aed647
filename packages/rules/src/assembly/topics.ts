import { effectTellers } from '../features/effects/tellers.ts'
import { intrigueTellers } from '../features/intrigue/tellers.ts'
import { landTellers } from '../features/land/tellers.ts'
import { leyTellers } from '../features/ley/tellers.ts'
import { orderTellers } from '../features/orders/tellers.ts'
import { regentTellers } from '../features/regents/tellers.ts'
import { treasuryTellers } from '../features/treasury/tellers.ts'
import { treatyTellers } from '../features/treaties/tellers.ts'
import { warTellers } from '../features/war/tellers.ts'

/** The types of event under each heading by which a reader can sift the chronicle. */
export const WORLD_TOPICS = {
  Orders: Object.keys(orderTellers),
  'Land and holdings': Object.keys(landTellers),
  'Regents and courts': Object.keys({ ...regentTellers, ...effectTellers }),
  Treasury: Object.keys(treasuryTellers),
  'Ley lines': Object.keys(leyTellers),
  Intrigue: Object.keys(intrigueTellers),
  War: Object.keys(warTellers),
  'Letters and treaties': ['said', ...Object.keys(treatyTellers)],
}
