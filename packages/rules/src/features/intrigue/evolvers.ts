import type { IntrigueEvent } from '@leyline/events'
import type { ArmySighting } from '../../world/forces.ts'
import { unchanged, withDomain, withPhase, withRegent, type Evolvers } from '../../world/state.ts'

/** It replaces any of its sort in that province, and a unit is only ever where it was seen last. */
function withSighting(sightings: readonly ArmySighting[], fresh: ArmySighting): ArmySighting[] {
  const ids = new Set(fresh.units.map(({ id }) => id))
  const older = sightings.map((seen) => {
    if (seen.of !== fresh.of) return seen
    const isReplaced = seen.in === fresh.in && seen.current === fresh.current
    return { ...seen, units: isReplaced ? [] : seen.units.filter(({ id }) => !ids.has(id)) }
  })
  return [...older, fresh].filter(({ units }) => units.length > 0)
}

export const intrigueEvolvers: Evolvers<IntrigueEvent> = {
  'report-received': (state, { regent, report }) =>
    withDomain(state, regent, ({ reports }) => ({ reports: [...reports, report] })),
  'spy-caught': unchanged,
  'province-scried': (state, event) =>
    withPhase(state, event.regent, ({ scried }) => ({ scried: [...scried, event.in] })),
  'sources-seen': (state, { regent, in: id, sources }) =>
    withDomain(state, regent, ({ sourcesSeen }) => ({
      sourcesSeen: [...sourcesSeen.filter((seen) => seen.in !== id), { in: id, sources }],
    })),
  'army-seen': (state, { type: _, regent, ...seen }) =>
    withDomain(state, regent, ({ armiesSeen }) => ({
      armiesSeen: withSighting(armiesSeen, { ...seen, when: state.now }),
    })),
  'army-shown': (state, { regent, units }) => withRegent(state, regent, () => ({ shown: units })),
}
