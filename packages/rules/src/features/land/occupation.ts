import { compareIds, type RegentId } from '../../kernel/ids.ts'
import { armiesByProvince, forceIn } from '../../world/armies.ts'
import { isSwitchedOff } from '../../world/homebrew/homebrew.ts'
import type { Province } from '../../world/province.ts'
import { isFullWar } from '../../world/ruleset/options.ts'
import type { Ruleset } from '../../world/ruleset/ruleset.ts'
import { strengthOf } from '../../world/unit.ts'
import type { World } from '../../world/world.ts'

/** The unopposed invader who holds the ground: whoever held it already, or else the strongest. */
function invaderOf(world: World, province: Province, armies: ReadonlySet<RegentId>): RegentId | null {
  const { id, ruler, occupier, besieger } = province
  if (ruler !== null && armies.has(ruler)) return null
  const invaders = [...armies].filter((regent) => ruler === null || world.regent(regent).wars.includes(ruler))
  const strength = (regent: RegentId): number =>
    strengthOf(world.state.ruleset, forceIn(world.state.ruleset, world.regent(regent), id))
  const [strongest = null] = invaders.toSorted((a, b) => strength(b) - strength(a) || compareIds(a, b))
  return invaders.find((regent) => regent === (occupier ?? besieger)) ?? strongest
}

/** The fleet that closes a port: one at war with its ruler or with any who trades from it, and with no fleet there. */
function blockaderOf(
  world: World,
  { ruler, routes, blockader }: Province,
  fleets: ReadonlySet<RegentId>,
): RegentId | null {
  const unopposed = [...fleets].sort(compareIds).filter((regent) => {
    const { wars } = world.regent(regent)
    const isHostile = wars.some((enemy) => enemy === ruler || routes.some((route) => route.regent === enemy))
    return isHostile && regent !== ruler && !wars.some((enemy) => fleets.has(enemy))
  })
  return unopposed.find((regent) => regent === blockader) ?? unopposed[0] ?? null
}

/** Where a campaign has an order to occupy, an army does so only when it is told to. */
function occupiesUnbidden(ruleset: Ruleset): boolean {
  return !('occupy' in ruleset.actions) || isSwitchedOff(ruleset, 'actions', 'occupy')
}

/** Brings each province's occupier, besieger and blockader into line with the armies and fleets that are there. */
export function updateOccupations(world: World): void {
  const armies = armiesByProvince(world.state)
  const fleets = isFullWar(world.state.options) ? armiesByProvince(world.state, 'sea') : undefined
  const isUnbidden = occupiesUnbidden(world.state.ruleset)
  for (const province of world.state.provinces.values()) {
    const present = armies.get(province.id)
    const invader = present ? invaderOf(world, province, present) : null
    const master = isUnbidden || invader === province.occupier ? invader : null
    const [occupier, besieger] = province.castle > 0 ? [null, invader] : [master, null]
    const ships = fleets?.get(province.id)
    const blockader = ships ? blockaderOf(world, province, ships) : null
    if (occupier === province.occupier && besieger === province.besieger && blockader === province.blockader) continue
    const change = {
      ...(occupier !== province.occupier && { occupier }),
      ...(besieger !== province.besieger && { besieger }),
      ...(blockader !== province.blockader && { blockader }),
    }
    world.announce({ type: 'province-changed', in: province.id, change, reason: '' })
  }
}
