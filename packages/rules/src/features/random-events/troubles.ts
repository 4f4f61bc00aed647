import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import { named } from '../../kernel/maps.ts'
import { spaced } from '../../kernel/words.ts'
import { livingRegents } from '../../world/state.ts'
import type { World } from '../../world/world.ts'
import { shiftLoyalty } from '../land/loyalty.ts'
import { takeGold } from '../treasury/losses.ts'

/** Brings an event of the ruleset on a regent. With no province to lose loyalty in, he stands to lose RP instead. */
export function raiseTrouble(world: World, regent: RegentId, event: string, province: ProvinceId | null): void {
  const figures = named(world.state.ruleset.events, event)
  if (!figures) return
  const { text, rp, gb, loyalty } = figures
  const toll = province === null ? { rp: rp + loyalty, gb, loyalty: 0 } : { rp, gb, loyalty }
  world.confide({ type: 'trouble-arose', regent, trouble: { event, text, in: province, ...toll } })
}

function chooseScene(world: World, regent: RegentId): ProvinceId | null {
  const realm = world.sight(regent).realm()
  if (realm.length <= 1) return realm[0]?.id ?? null
  const roll = world.throw({ roller: regent, label: 'effect', place: 'event' }, realm.length)
  world.confide({ type: 'dice-rolled', regent, purpose: 'the province where it strikes', rolls: [roll] })
  return realm.find((_, index) => roll.faces.includes(index + 1))?.id ?? null
}

export function rollRandomEvent(world: World, regent: RegentId): void {
  const { eventRoll, events } = world.state.ruleset
  const { total, roll } = world.roll({ roller: regent, label: 'event', place: '' }, eventRoll)
  world.confide({ type: 'dice-rolled', regent, purpose: 'the season’s event', rolls: [roll] })
  const [event] = Object.entries(events).find(([, { on }]) => on.includes(total)) ?? []
  if (event !== undefined) raiseTrouble(world, regent, event, chooseScene(world, regent))
}

/** The turn's end: every event that is still unanswered takes its toll. That is harm, and can take RP below 0. */
export function chargeTroubles(world: World): void {
  for (const { id: regent } of livingRegents(world.state)) {
    for (const { event, in: id, rp, gb, loyalty } of world.domain(regent).troubles) {
      const reason = `unanswered ${spaced(event)}`
      world.confide({ type: 'trouble-ended', regent, event, answered: false })
      book(world, regent, reason, [{ label: 'Regency lost', rp: -rp }])
      takeGold(world, regent, gb, reason)
      if (id !== null && world.province(id).ruler === regent)
        shiftLoyalty(world, id, -loyalty, 'over a grievance left unanswered')
    }
  }
}
