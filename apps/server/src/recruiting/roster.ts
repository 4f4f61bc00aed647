import type { State } from '@leyline/campaign'
import { regentColours } from '@leyline/chart'
import type { PageSettings, PlayerRoster, RealmListing } from '@leyline/protocol'
import { REFEREE, SPECTATOR, type RegentId, type Viewer } from '@leyline/rules/kernel'
import { livingRegents, provincesSeenBy } from '@leyline/rules/world'
import type { SeatHolder } from '@leyline/store'
import { isoTime } from '../backup/export.ts'

/** A realm is vacant while nobody uses its link, whether or not a bot plays it meanwhile. */
export function statusOfRealm(holder: SeatHolder | undefined, isWithheld: boolean): RealmListing['status'] {
  if (holder?.used) return 'played'
  if (holder?.promised) return 'promised'
  return isWithheld ? 'withheld' : 'vacant'
}

function tally(ids: readonly (RegentId | null)[]): Map<RegentId | null, number> {
  const counts = new Map<RegentId | null, number>()
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1)
  return counts
}

/** Who plays whom. Whichever viewer's state it is given, it counts only what spectators see. */
export function rosterOf(
  state: State,
  { withheld }: PageSettings,
  holders: ReadonlyMap<Viewer, SeatHolder>,
): PlayerRoster {
  const [colours, closed] = [regentColours(state.regents.values()), new Set(withheld)]
  const lands = provincesSeenBy(state, SPECTATOR)
  const provinces = tally(lands.map(({ ruler }) => ruler))
  const holdings = tally(lands.flatMap((land) => land.holdings.map(({ regent }) => regent)))
  const realms = livingRegents(state).map(({ id, name, caster }): RealmListing => {
    const holder = holders.get(id)
    return {
      seat: id,
      name,
      colour: colours.get(id) ?? '',
      provinces: provinces.get(id) ?? 0,
      holdings: holdings.get(id) ?? 0,
      caster: caster?.kind ?? null,
      status: statusOfRealm(holder, state.ended || closed.has(id)),
      player: holder?.used ? holder.name : null,
      standIn: holder?.standIn ? { name: holder.standIn.name, until: isoTime(holder.standIn.until) } : null,
    }
  })
  return { referee: holders.get(REFEREE)?.name ?? null, realms }
}
