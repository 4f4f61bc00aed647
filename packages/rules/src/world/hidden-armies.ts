import { seesAll, type ProvinceId, type Viewer } from '../kernel/ids.ts'
import type { ArmySighting } from './forces.ts'
import type { Regent } from './regent.ts'
import { provinceIn, type WorldState } from './state.ts'

export const SCOUTS = 'scouts'

/** A regent as the public log has him, where armies are hidden. */
export function withoutArmies({ launched: _, ...regent }: Regent): Regent {
  return { ...regent, units: [], raised: 0 }
}

/** A rival with only the units that are in sight now, or are shown to all. */
export function withArmiesSeen(rival: Regent, sightings: readonly ArmySighting[]): Regent {
  const inSight = sightings.flatMap(({ of, current, units }) => (current && of === rival.id ? units : []))
  const units = new Map([...(rival.shown ?? []), ...inSight].map((unit) => [unit.id, unit]))
  return { ...withoutArmies(rival), units: [...units.values()] }
}

/** The regents, each with the units that a viewer can see of him now. */
export function regentsSeenBy(state: WorldState, viewer: Viewer): Regent[] {
  const regents = [...state.regents.values()]
  if (state.options.armies === 'public' || seesAll(viewer)) return regents
  const sightings = state.domains.get(viewer)?.armiesSeen ?? []
  return regents.map((regent) => (regent.id === viewer ? regent : withArmiesSeen(regent, sightings)))
}

/** Where a regent sees hidden armies: where he rules, has a holding or has a unit, and next to his scouts. */
export function watchedBy(state: WorldState, { id, units }: Regent): Set<ProvinceId> {
  const scouted = units.flatMap((unit) =>
    unit.kind === SCOUTS && !unit.aboard ? provinceIn(state, unit.in).borders : [],
  )
  return new Set([...(state.presence.get(id) ?? []), ...units.map((unit) => unit.in), ...scouted])
}
