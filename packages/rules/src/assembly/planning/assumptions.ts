import type { RegentId } from '../../kernel/ids.ts'
import { DOMAIN_ATTRIBUTES } from '../../world/attributes/domain.ts'
import { attributesOf } from '../../world/attributes/values.ts'
import { openDomain, type Domain } from '../../world/domain.ts'
import { NO_REVIEW } from '../../world/review.ts'
import { domainIn, type WorldState } from '../../world/state.ts'
import { dutiesOf, LARGEST_PAYMENT } from '../../world/treaty.ts'

/** A rival who gives no orders, pays his way and keeps his word. */
function standIn(regent: RegentId, known: Domain): Domain {
  const treaties = known.treaties.filter(({ from, to }) => from === regent || to === regent)
  const domain = openDomain({
    regent,
    rp: LARGEST_PAYMENT,
    ...attributesOf(DOMAIN_ATTRIBUTES, { gb: LARGEST_PAYMENT, court: 'fine' }),
    taxes: { everywhere: 'light', except: [] },
    claims: { everywhere: false, except: [] },
    lieutenants: [],
    items: treaties.flatMap(dutiesOf).flatMap(({ giver, pledge }) => (giver === regent ? pledge.items : [])),
    spells: [],
    lines: [],
    ancientLines: [],
    sightings: [],
    stances: [],
  })
  return { ...domain, treaties }
}

/** One regent's state with a stand-in for each domain that he cannot see, so that the real rules can run on it. */
export function withStandIns(state: WorldState, regent: RegentId): WorldState {
  const known = domainIn(state, regent)
  const domains = state.regents.map(({ id }) => (id === regent ? known : standIn(id, known)))
  return { ...state, domains, review: NO_REVIEW }
}
