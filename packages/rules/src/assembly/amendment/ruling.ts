import type { Audience, Entry, WorldEvent } from '@leyline/events'
import type { RegentId } from '../../kernel/ids.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import type { Draft } from '../../world/order.ts'
import type { World } from '../../world/world.ts'
import { flagSpoiledOrders } from './spoiled.ts'

export const AMEND_WORLD = 'amend-world'

/** Everyone if any of it is public, and otherwise the regents whose secrets it changes. */
function touchedBy(entries: readonly Entry[], world: World): Audience {
  if (entries.some(({ audience }) => audience === 'all')) return 'all'
  const seats = new Set(entries.flatMap(({ audience }) => audience))
  return [...seats].filter((seat) => world.state.regents.has(seat))
}

/** It is tried on the side first, since its reason comes before it, and who reads that depends on what it changes. */
export function ruleAmendment(world: World, fields: Draft, reason: string, chosen?: Audience): Refusal | undefined {
  const before = world.state
  const trial = world.trial()
  const mayRead = (regent: RegentId): boolean => chosen === undefined || chosen === 'all' || chosen.includes(regent)
  const refusal = trial.amend(fields, (regent) => (mayRead(regent) && reason.trim() ? reason : 'By the referee'))
  if (refusal) return refusal
  const audience = chosen ?? touchedBy(trial.entries, trial)
  const stranger = audience === 'all' ? undefined : audience.find((regent) => !trial.state.regents.has(regent))
  if (stranger !== undefined) return forbid(`There is no regent called ${stranger}.`)
  if (reason.trim()) world.record(audience, { type: 'ruling-explained', text: reason, public: audience === 'all' })
  // A trial is a world of the same kind, so this one can record whatever that one did.
  for (const entry of trial.entries) world.record(entry.audience, entry.event as WorldEvent)
  world.scenes.landChanged()
  flagSpoiledOrders(world, before)
  return undefined
}
