import { sumOf, type Modifier } from '../../kernel/dice/check.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { secretEffectsOn, UNEXPLAINED, type LastingEffect } from '../../world/homebrew/lasting.ts'
import type { Sight } from '../../world/sight.ts'
import type { WorldState } from '../../world/state.ts'
import type { Attempt } from './kind.ts'

function bonusesAmong(effects: readonly LastingEffect[], { kind, values }: Attempt): Modifier[] {
  if (effects.length === 0) return []
  const places = Object.entries(kind.fields)
    .filter(([key, { input }]) => key !== 'also' && ['province', 'provinces', 'path'].includes(input))
    .flatMap(([key]) => values[key])
  return effects.flatMap((effect) => {
    if (!('bonus' in effect) || effect.bonus === 0) return []
    const isKind = [undefined, kind.id, kind.tag.do].includes(effect.action)
    return isKind && (effect.in === undefined || places.includes(effect.in))
      ? { label: effect.name, amount: effect.bonus }
      : []
  })
}

/** What a regent's lasting effects add to the check of an order, each under its name. */
export function bonusesFor({ domain }: Sight, order: Attempt): Modifier[] {
  return bonusesAmong(domain.effects, order)
}

/** What those that are kept from the regent add. It shows in no odds, and has no name when the die is rolled. */
export function secretBonusesFor(state: WorldState, regent: RegentId, order: Attempt): Modifier[] {
  const amount = sumOf(bonusesAmong(secretEffectsOn(state, regent), order))
  return amount === 0 ? [] : [{ label: UNEXPLAINED.toLowerCase(), amount }]
}
