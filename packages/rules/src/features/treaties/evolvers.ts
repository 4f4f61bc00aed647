import type { TreatyEvent } from '@leyline/events'
import { unchanged, withDomain, type Evolvers, type WorldState } from '../../world/state.ts'
import { compareTreaties, isSameTreaty, type Parties, type Treaty, type TreatyId } from '../../world/treaty.ts'

/** Each party keeps a copy, and a viewer has only the copies that he may see. */
function withCopies(
  state: WorldState,
  { from, to }: Parties,
  change: (treaties: readonly Treaty[]) => Treaty[],
): WorldState {
  return [from, to]
    .filter((party) => state.domains.has(party))
    .reduce((next, party) => withDomain(next, party, ({ treaties }) => ({ treaties: change(treaties) })), state)
}

function amended(state: WorldState, id: TreatyId, change: Partial<Treaty>): WorldState {
  return withCopies(state, id, (all) => all.map((one) => (isSameTreaty(one, id) ? { ...one, ...change } : one)))
}

function counted(state: WorldState, { from, to, number }: TreatyId): WorldState {
  if (!state.domains.has(from)) return state
  return withDomain(state, from, ({ offersMade }) => ({
    offersMade: [...offersMade.filter((made) => made.to !== to), { to, count: number }],
  }))
}

export const treatyEvolvers: Evolvers<TreatyEvent> = {
  'treaty-offered': (state, { treaty }) =>
    withCopies(counted(state, treaty), treaty, (all) => [...all, treaty].sort(compareTreaties)),
  'treaty-signed': (state, { treaty }) => amended(state, treaty, { status: 'signed' }),
  'treaty-concluded': (state, { treaty, lastTurn }) => amended(state, treaty, { status: 'in-force', lastTurn }),
  'treaty-ended': (state, { treaty }) =>
    withCopies(state, treaty, (all) => all.filter((one) => !isSameTreaty(one, treaty))),
  'treaty-unmet': unchanged,
  'tribute-missed': unchanged,
  'treaty-proclaimed': unchanged,
  'treaty-repudiated': unchanged,
}
