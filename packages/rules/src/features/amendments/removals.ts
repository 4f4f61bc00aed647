import type { Province } from '../../world/province.ts'
import type { Regent } from '../../world/regent.ts'
import { dutiesOf, type Treaty } from '../../world/treaty.ts'
import type { World } from '../../world/world.ts'
import { setLoans } from '../ley/loans.ts'
import { endTreaty, treatiesIn } from '../treaties/honour.ts'

/** The land that is still to change hands under it. */
function landsPledgedIn(treaty: Treaty): string[] {
  if (treaty.status === 'in-force') return []
  return dutiesOf(treaty).flatMap(({ pledge }) => [...pledge.provinces, ...pledge.holdings.map((seat) => seat.in)])
}

/** Nothing that a scenario can say names these any more. What play has tied to them ends here. */
export function remove(world: World, provinces: readonly Province[], regents: readonly Regent[]): void {
  if (provinces.length + regents.length === 0) return
  const [lands, leavers] = [new Set(provinces.map(({ id }) => id)), new Set(regents.map(({ id }) => id))]
  for (const treaty of treatiesIn(world.state)) {
    if (
      [treaty.from, treaty.to, ...treaty.others].some((party) => leavers.has(party)) ||
      landsPledgedIn(treaty).some((id) => lands.has(id))
    )
      endTreaty(world, treaty, 'annulled')
  }
  for (const { regent, lent, works } of world.state.domains.values()) {
    setLoans(world, regent, leavers.has(regent) ? [] : lent.filter(({ to }) => !leavers.has(to)))
    for (const work of works.filter((each) => lands.has(each.in)))
      world.confide({ type: 'work-abandoned', regent, work })
  }
  for (const id of lands) world.announce({ type: 'province-removed', in: id })
  for (const regent of leavers) world.announce({ type: 'regent-removed', regent })
}
