import { compareIds, type RegentId } from '../../kernel/ids.ts'
import { armiesByProvince, unitsIn } from '../../world/armies.ts'
import { isSwitchedOff } from '../../world/homebrew/homebrew.ts'
import type { Province } from '../../world/province.ts'
import type { Ruleset } from '../../world/ruleset/ruleset.ts'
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

/** Where a campaign has an order to occupy, an army does so only when it is told to. */
function occupiesUnbidden(ruleset: Ruleset): boolean {
  return !('occupy' in ruleset.actions) || isSwitchedOff(ruleset, 'actions', 'occupy')
}

/** Brings each province's occupier and besieger into line with the armies that stand there. */
export function updateOccupations(world: World): void {
  const armies = armiesByProvince(world.state)
  const isUnbidden = occupiesUnbidden(world.state.ruleset)
  for (const province of world.state.provinces.values()) {
    const present = armies.get(province.id)
    const invader = present ? invaderOf(world, province, present) : null
    const master = isUnbidden || invader === province.occupier ? invader : null
    const [occupier, besieger] = province.castle > 0 ? [null, invader] : [master, null]
    if (occupier === province.occupier && besieger === province.besieger) continue
    const change = {
      ...(occupier !== province.occupier && { occupier }),
      ...(besieger !== province.besieger && { besieger }),
    }
    world.announce({ type: 'province-changed', in: province.id, change, reason: '' })
  }
}
