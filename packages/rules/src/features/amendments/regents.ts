import { changedFields, lacking } from '../../kernel/same.ts'
import { REGENT_ATTRIBUTES } from '../../world/attributes/regent.ts'
import { keysOfKind } from '../../world/attributes/values.ts'
import { withoutArmies } from '../../world/hidden-armies.ts'
import type { Regent } from '../../world/regent.ts'
import type { World } from '../../world/world.ts'
import { BY_RULING } from '../rulings/kind.ts'
import { sealDiceOf } from '../turn/dice-keys.ts'
import { setReadiness } from '../turn/readiness.ts'
import { changeSeat } from '../turn/seats.ts'
import { byAttribute } from './fields.ts'
import type { Pair } from '../../kernel/pairing.ts'

/** A regent who names nothing else, and so can be added before a liege or an enemy is. */
export function unattached(regent: Regent): Regent {
  const free = Object.fromEntries(keysOfKind(REGENT_ATTRIBUTES, 'regent').map((key) => [key, null]))
  return { ...withoutArmies(regent), ...free, wars: [] }
}

/** One who comes in while a step is open has dice for it, and is waited for. */
export function bringIntoPlay(world: World, { id }: Regent): void {
  sealDiceOf(world, id)
  if (!world.state.review.isOpen) setReadiness(world, id, false)
}

/** All but the units, and a death. */
export function amendRegent(world: World, { is, was = unattached(is) }: Pair<Regent>): void {
  const regent = is.id
  const changes = changedFields(was, is)
  const {
    id: _id,
    units: _units,
    raised: _raised,
    launched: _launched,
    shown: _shown,
    wars = was.wars,
    bot,
    dead,
    caster,
    ...fields
  } = changes
  const [attributes, rest] = byAttribute(REGENT_ATTRIBUTES, fields)
  if (rest || dead === false)
    world.announce({ type: 'regent-amended', regent, change: { ...rest, ...(dead === false && { dead }) } })
  if (dead === false) bringIntoPlay(world, is)
  if (attributes || caster !== undefined) {
    const change = { ...attributes, ...(caster !== undefined && { caster }) }
    world.announce({ type: 'regent-changed', regent, change, reason: BY_RULING })
  }
  if (bot !== undefined) changeSeat(world, { type: 'seat', regent, bot, minding: false }, !world.state.review.isOpen)
  const isAtWar = (enemy: string): boolean => world.regent(regent).wars.includes(enemy)
  for (const enemy of lacking(was.wars, wars).filter(isAtWar))
    world.announce({ type: 'peace-made', regent, with: enemy })
  for (const on of lacking(wars, was.wars).filter((enemy) => !isAtWar(enemy)))
    world.announce({ type: 'war-declared', regent, on })
}
