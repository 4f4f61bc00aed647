import type { WarEvent } from '@leyline/events'
import type { RegentId, UnitId } from '../../kernel/ids.ts'
import { unchanged, withDomain, withPhase, withRegent, type Evolvers, type WorldState } from '../../world/state.ts'
import type { Unit } from '../../world/unit.ts'

function withUnits(state: WorldState, regent: RegentId, ids: readonly UnitId[], change: Partial<Unit>): WorldState {
  return withRegent(state, regent, ({ units }) => ({
    units: units.map((unit) => (ids.includes(unit.id) ? { ...unit, ...change } : unit)),
  }))
}

function withWar(state: WorldState, a: RegentId, b: RegentId, atWar: boolean): WorldState {
  const set = (current: WorldState, regent: RegentId, enemy: RegentId): WorldState =>
    withRegent(current, regent, ({ wars }) => ({
      wars: [...wars.filter((other) => other !== enemy), ...(atWar ? [enemy] : [])],
    }))
  return set(set(state, a, b), b, a)
}

export const warEvolvers: Evolvers<WarEvent> = {
  'war-declared': (state, { regent, on }) => withWar(state, regent, on, true),
  'peace-made': (state, event) => withWar(state, event.regent, event.with, false),
  'units-raised': (state, event) =>
    withRegent(state, event.regent, ({ units, raised }) => ({
      units: [...units, ...event.units],
      raised: raised + event.units.length,
    })),
  'march-ordered': (state, { regent, march }) =>
    withPhase(state, regent, ({ marches }) => ({ marches: [...marches, march] })),
  'units-moved': (state, { regent, units, to }) => withUnits(state, regent, units, { in: to }),
  'units-changed': (state, { regent, units, change }) => withUnits(state, regent, units, change),
  'units-lost': (state, event) =>
    withRegent(state, event.regent, ({ units }) => ({ units: units.filter(({ id }) => !event.units.includes(id)) })),
  'battle-fought': unchanged,
  'battle-rolled': unchanged,
  'victory-won': (state, event) =>
    withDomain(state, event.regent, ({ victories }) => ({ victories: [...victories, event.in] })),
}
