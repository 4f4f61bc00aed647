import { instructionsOf } from '@leyline/rules/hand'
import { kindOf } from '@leyline/rules/orders'
import { alliesOf } from '@leyline/rules/treaties'
import type { Sight } from '@leyline/rules/world'
import type { Wish } from '../outlook.ts'
import { sitesOf, victimsOf } from './harm.ts'

/** How much more a wish is worth when it hurts an enemy, or bears on a wanted province. */
const ZEAL = 2

/** Strikes out the wishes that a bot's instructions or alliances forbid, and favours those that they call for. */
export function heed(sight: Sight, wishes: readonly Wish[]): Wish[] {
  const { friends, enemies, wants, never } = instructionsOf(sight.domain)
  const spared = [...friends, ...alliesOf(sight.domain.treaties, sight.me).filter((id) => !enemies.includes(id))]
  return wishes.flatMap((wish) => {
    const { order } = wish
    const victims = victimsOf(sight, order)
    const deeds = [order.do, kindOf(sight.ruleset, order)?.id]
    const partner =
      order.ask === 'peace' || order.do === 'make-peace' ? order.with : order.do === 'accept' && order.from
    const isBarred =
      never.some((deed) => deeds.includes(deed)) ||
      spared.some((id) => victims.includes(id)) ||
      enemies.some((id) => id === partner)
    const isUrged = enemies.some((id) => victims.includes(id)) || sitesOf(sight, order).some((id) => wants.includes(id))
    return isBarred ? [] : [isUrged ? { ...wish, worth: ZEAL * wish.worth } : wish]
  })
}
