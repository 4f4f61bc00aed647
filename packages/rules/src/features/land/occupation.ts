import { compareIds, type RegentId } from '../../kernel/ids.ts'
import { armiesByProvince, unitsIn } from '../../world/armies.ts'
import type { Province } from '../../world/province.ts'
import { strengthOf } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'

/** The unopposed invader who holds the ground: whoever held it already, or else the strongest. */
function invaderOf(world: World, province: Province, armies: ReadonlySet<RegentId>): RegentId | null {
  const { id, ruler, occupier, besieger } = province
  if (ruler !== null && armies.has(ruler)) return null
  const invaders = [...armies].filter((regent) => ruler === null || world.regent(regent).wars.includes(ruler))
  const strength = (regent: RegentId): number => strengthOf(world.state.ruleset, unitsIn(world.regent(regent), id))
  const [strongest = null] = invaders.toSorted((a, b) => strength(b) - strength(a) || compareIds(a, b))
  return invaders.find((regent) => regent === (occupier ?? besieger)) ?? strongest
}

/** Brings each province's occupier and besieger into line with the armies that stand there. */
export function updateOccupations(world: World): void {
  const armies = armiesByProvince(world.state)
  for (const province of world.state.provinces.values()) {
    const present = armies.get(province.id)
    const invader = present ? invaderOf(world, province, present) : null
    const [occupier, besieger] = province.castle > 0 ? [null, invader] : [invader, null]
    if (occupier === province.occupier && besieger === province.besieger) continue
    const change = {
      ...(occupier !== province.occupier && { occupier }),
      ...(besieger !== province.besieger && { besieger }),
    }
    world.announce({ type: 'province-changed', in: province.id, change, reason: '' })
  }
}
