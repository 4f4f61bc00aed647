import type { UnitId } from '../../kernel/ids.ts'
import { changedFields } from '../../kernel/same.ts'
import { enrol } from '../../world/armies.ts'
import type { Regent } from '../../world/regent.ts'
import type { Unit } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'
import { BY_RULING } from '../rulings/kind.ts'
import { paired, type Pair } from '../../kernel/pairing.ts'

/** Whatever is written about a unit of either setup, which helps to tell it from its fellows. */
export type WordsOn = (unit: Unit) => string

function conditionOf({
  health,
  blessed,
  charms = [],
  army = null,
  wins = 0,
}: Unit): Pick<Unit, 'health' | 'blessed' | 'charms' | 'army' | 'wins'> {
  return { health, blessed, charms, army, wins }
}

/**
 * A scenario lists units without their ids, so each is matched with the one most like it, and keeps that one's id and
 * the orders that name it. Gives the campaign's id for each of the amended setup's.
 */
export function amendUnits(world: World, { was, is }: Pair<Regent>, wordsOn: WordsOn): Map<UnitId, UnitId> {
  const regent = is.id
  const { units: standing } = world.regent(regent)
  const before = was?.units ?? []
  const ids = new Map(before.map((unit, index) => [unit, standing[index]?.id ?? unit.id]))
  const idOf = (unit: Unit): UnitId => ids.get(unit) ?? unit.id
  const by =
    (facts: (unit: Unit) => unknown) =>
    (unit: Unit): string =>
      JSON.stringify([unit.kind, unit.until, facts(unit)])
  const { pairs, added, removed } = paired(
    before,
    is.units,
    by((unit) => [wordsOn(unit), unit.in, unit.health, unit.blessed, unit.army, unit.wins]),
    by((unit) => [wordsOn(unit), unit.in]),
    by((unit) => [wordsOn(unit), unit.health]),
    by(wordsOn),
    by((unit) => unit.in),
    by(() => null),
  )
  if (removed.length > 0) world.tellOfUnits({ type: 'units-lost', regent, units: removed.map(idOf), reason: BY_RULING })
  for (const { was: old, is: unit } of pairs) {
    if (!old) continue
    ids.set(unit, idOf(old))
    const units = [idOf(old)]
    if (old.in !== unit.in)
      world.tellOfUnits({ type: 'units-moved', regent, units, from: old.in, to: unit.in, how: 'placed' })
    const change = changedFields(conditionOf(old), conditionOf(unit))
    if (Object.keys(change).length > 0) world.tellOfUnits({ type: 'units-changed', regent, units, change })
  }
  const { units } = enrol(world.state.ruleset, world.regent(regent), added)
  for (const [index, unit] of added.entries()) ids.set(unit, units[index]?.id ?? unit.id)
  if (units.length > 0) world.tellOfUnits({ type: 'units-raised', regent, units, reason: BY_RULING })
  return new Map(is.units.map((unit) => [unit.id, idOf(unit)]))
}
