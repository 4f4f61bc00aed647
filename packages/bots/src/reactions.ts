import { instructionsOf } from '@leyline/rules/hand'
import type { Bid, Declaration } from '@leyline/rules/orders'
import { holdingOf, isWizard, type Sight } from '@leyline/rules/world'
import type { Temper } from './temper.ts'

const MOST_BIDS = 5

/** The RP that it is worth to stop a declared action. */
function alarmAt(sight: Sight, { malice }: Temper, { actor, action, touches }: Declaration): number {
  const { me } = sight
  const lands = touches.map(sight.province)
  const { friends, enemies, wants } = instructionsOf(sight.domain)
  if (friends.includes(actor)) return 0
  if (me.wars.includes(actor) || enemies.includes(actor)) return 4
  if (action.endsWith('-holding') && touches.some((id) => wants.includes(id))) return 3
  if (action === 'contest') return lands.some((land) => land.holdings.some(({ regent }) => regent === me.id)) ? 4 : 0
  if (action.endsWith('ley-line')) return isWizard(me) ? 3 * malice : 0
  return action === 'create-holding' && lands.some((land) => holdingOf(land, me.id, 'law')) ? 2 * malice : 0
}

/** Opposes the most alarming declarations, with up to half of the regent's RP. */
export function bidsFor(sight: Sight, temper: Temper): Bid[] {
  const alarms = sight.domain.phase.declarations
    .map((declaration) => ({ declaration, alarm: Math.round(alarmAt(sight, temper, declaration)) }))
    .sort((a, b) => b.alarm - a.alarm)
    .slice(0, MOST_BIDS)
  let purse = Math.floor(sight.domain.rp / 2)
  return alarms.flatMap(({ declaration: { actor, action }, alarm }) => {
    const rp = Math.min(alarm, purse)
    if (rp <= 0) return []
    purse -= rp
    return [{ side: 'oppose', against: action, by: actor, rp } as const]
  })
}
