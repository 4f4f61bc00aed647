import { compareWhen, type When } from '../../kernel/calendar.ts'
import type { World } from '../../world/world.ts'
import { updateOccupations } from '../land/occupation.ts'
import { loseUnits } from '../war/armies.ts'

/** Lifts the enchantments whose time is up, and sends conjured units away. */
export function endSpells(world: World): void {
  const isOver = ({ until }: { readonly until: When | null }): boolean =>
    until !== null && compareWhen(until, world.state.now) <= 0
  for (const { id, enchantments } of world.state.provinces.values()) {
    for (const { spell } of enchantments.filter(isOver)) {
      world.announce({ type: 'enchantment-ended', in: id, spell, reason: 'as its time runs out' })
    }
  }
  for (const { id, units } of world.state.regents.values()) {
    for (const unit of units.filter(({ charms }) => charms?.some(isOver))) {
      const charms = unit.charms?.filter((charm) => !isOver(charm))
      world.tellOfUnits({ type: 'units-changed', regent: id, units: [unit.id], change: { charms } })
    }
    loseUnits(world, id, units.filter(isOver), 'as the spell that held them ends')
  }
  updateOccupations(world)
}
