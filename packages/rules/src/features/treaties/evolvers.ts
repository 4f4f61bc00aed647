import type { TreatyEvent } from '@leyline/events'
import type { RegentId } from '../../kernel/ids.ts'
import { unchanged, withDomain, type Evolvers, type WorldState } from '../../world/state.ts'
import {
  compareTreaties,
  isSameTreaty,
  isToSameParties,
  partiesOf,
  type Parties,
  type Treaty,
  type TreatyId,
} from '../../world/treaty.ts'
import { abridged } from './limits.ts'

/** Each party keeps a copy, and a viewer has only the copies that he may see. */
function withCopies(
  state: WorldState,
  parties: Parties,
  change: (treaties: readonly Treaty[]) => Treaty[],
): WorldState {
  return partiesOf(parties)
    .filter((party) => state.domains.has(party))
    .reduce((next, party) => withDomain(next, party, ({ treaties }) => ({ treaties: change(treaties) })), state)
}

function amended(state: WorldState, id: TreatyId, change: (treaty: Treaty) => Partial<Treaty>): WorldState {
  return withCopies(state, id, (all) => all.map((one) => (isSameTreaty(one, id) ? { ...one, ...change(one) } : one)))
}

function signed(treaty: Treaty, by: RegentId | undefined): Partial<Treaty> {
  if (by === undefined) return { status: 'signed' }
  const signedBy = [...(treaty.signedBy ?? []), by]
  return { signedBy, status: signedBy.length > treaty.others.length ? 'signed' : 'offered' }
}

function left(state: WorldState, id: TreatyId, by: RegentId): WorldState {
  const rest = amended(state, id, ({ leftBy = [] }) => ({ leftBy: [...leftBy, by] }))
  if (!rest.domains.has(by)) return rest
  return withDomain(rest, by, ({ treaties }) => ({ treaties: treaties.filter((one) => !isSameTreaty(one, id)) }))
}

function counted(state: WorldState, { from, to, others, number }: Treaty): WorldState {
  if (!state.domains.has(from)) return state
  return withDomain(state, from, ({ offersMade }) => ({
    offersMade: [
      ...offersMade.filter((made) => !isToSameParties(made, { to, others })),
      { to, ...(others.length > 0 && { others }), count: number },
    ],
  }))
}

export const treatyEvolvers: Evolvers<TreatyEvent> = {
  'treaty-offered': (state, { treaty }) =>
    withCopies(counted(state, treaty), treaty, (all) => [...all, abridged(treaty)].sort(compareTreaties)),
  'treaty-signed': (state, { treaty, by }) => amended(state, treaty, (old) => signed(old, by)),
  'treaty-left': (state, { treaty, by }) => left(state, treaty, by),
  'treaty-concluded': (state, { treaty, lastTurn }) => amended(state, treaty, () => ({ status: 'in-force', lastTurn })),
  'treaty-ended': (state, { treaty }) =>
    withCopies(state, treaty, (all) => all.filter((one) => !isSameTreaty(one, treaty))),
  'treaty-unmet': unchanged,
  'tribute-missed': unchanged,
  'treaty-proclaimed': unchanged,
  'treaty-repudiated': unchanged,
}
