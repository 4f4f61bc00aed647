import type { RegentId } from '@leyline/rules/kernel'
import { spareOf } from '../../budget.ts'
import type { Outlook, Wish } from '../../outlook.ts'
import { isInvading, isOnOffensive } from '../../treaties/threats.ts'
import { mightOf } from '../forces.ts'

/** The least and the most that is sent to an ally in a round, in GB. */
const SUBSIDY = { least: 4, most: 12 }

/** The allies whose realms this regent has invaded. One that is an invader itself is left to its own wars. */
export function victimsAmongAllies({ sight, allies }: Outlook, invader: RegentId): RegentId[] {
  return allies.filter((id) => isInvading(sight, invader, id) && !isOnOffensive(sight, id))
}

/** Honours alliances: goes to war against whoever invades an ally, and sends that ally the gold that it can spare. */
export function* ally(outlook: Outlook): Iterable<Wish> {
  const { sight, allies } = outlook
  const { me } = sight
  if (sight.isMinded(me.id)) return
  const foes = new Set(allies.flatMap((id) => sight.regent(id).wars))
  const gb = Math.min(SUBSIDY.most, Math.floor(spareOf(outlook) / 2))
  for (const foe of foes) {
    const [victim] = victimsAmongAllies(outlook, foe)
    if (victim === undefined || foe === me.liege) continue
    if (mightOf(sight, me.id) > 0) yield { worth: 30, order: { do: 'declare-war', on: foe } }
    // A person could stage a war to be paid for it.
    if (gb >= SUBSIDY.least && sight.regent(victim).bot !== null)
      yield { worth: 8, order: { do: 'grant', to: victim, gb } }
  }
}
