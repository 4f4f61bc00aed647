import type { RegentId } from '../../kernel/ids.ts'
import { DOMAIN_ATTRIBUTES } from '../../world/attributes/domain.ts'
import { attributesOf } from '../../world/attributes/values.ts'
import { openDomain, type Domain } from '../../world/domain.ts'
import type { Sight } from '../../world/sight.ts'
import type { WorldState } from '../../world/state.ts'
import { dutiesOf, LARGEST_PAYMENT, partiesOf } from '../../world/treaty.ts'

/** A rival who gives no orders, pays his way and keeps his word. */
function standIn(regent: RegentId, known: Domain): Domain {
  const treaties = known.treaties.filter((treaty) => partiesOf(treaty).includes(regent))
  const domain = openDomain({
    regent,
    rp: LARGEST_PAYMENT,
    ...attributesOf(DOMAIN_ATTRIBUTES, { gb: LARGEST_PAYMENT, court: 'fine' }),
    taxes: { everywhere: 'light', except: [] },
    claims: { everywhere: false, except: [] },
    lieutenants: [],
    commanders: [],
    items: treaties.flatMap(dutiesOf).flatMap(({ giver, pledge }) => (giver === regent ? pledge.items : [])),
    spells: [],
    assets: [],
    effects: [],
    lines: [],
    ancientLines: [],
    sightings: [],
    stances: [],
    instructions: null,
  })
  return { ...domain, treaties }
}

/** One regent's state with a stand-in for each domain that he cannot see, so that the real rules can run on it. */
export function withStandIns({ known, domain }: Sight): WorldState {
  return { ...known, domains: known.regents.map(({ id }) => (id === domain.regent ? domain : standIn(id, domain))) }
}

export function withConsent(state: WorldState, regent: RegentId): WorldState {
  const domains = state.domains.map((domain, id) =>
    id === regent ? domain : { ...domain, phase: { ...domain.phase, accepts: [regent] } },
  )
  return { ...state, domains }
}
