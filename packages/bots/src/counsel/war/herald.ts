import type { Outlook, Wish } from '../../outlook.ts'
import { campsOf, idsOf } from './camps.ts'

const HOSTS = ['The First Host', 'The Second Host']
const RESERVE = 'The Reserve'

/** In a war, puts the regent at the head of the mightiest army, and a lieutenant at the head of the next. */
export function* herald({ sight }: Outlook): Iterable<Wish> {
  const { me, domain } = sight
  if (me.wars.length === 0) return
  const leaders = [null, ...domain.lieutenants]
  for (const [rank, { land, troops }] of campsOf(sight).entries()) {
    const [name, lieutenant] = [HOSTS[rank], leaders[rank]]
    const forming = { do: 'form-army', in: land.id, units: idsOf(troops) }
    if (name !== undefined && lieutenant !== undefined && troops.length > 0) {
      const isLed = domain.commanders.some((each) => each.army === name && each.lieutenant === lieutenant)
      if (!isLed || troops.some(({ army }) => army !== name))
        yield { worth: 10, order: { ...forming, name, commander: lieutenant ?? me.id } }
    } else if (troops.some(({ army }) => HOSTS.some((host) => host === army))) {
      // A commander rides with the oldest unit that bears the army's name, which must not be a straggler.
      yield { worth: 10, order: { ...forming, name: RESERVE } }
    }
  }
}
