import type { RegentId } from '../../kernel/ids.ts'
import { MOST_LASTING_EFFECTS, secretEffectsOn, type LastingEffect } from '../../world/homebrew/lasting.ts'
import type { WorldState } from '../../world/state.ts'
import type { World } from '../../world/world.ts'
import { moveSums } from './sums.ts'

/** A lasting effect, and who may know of it. */
export interface LaidEffect {
  readonly regent: RegentId
  readonly effect: LastingEffect
  readonly secret: boolean
}

/** All that a state knows a regent to be under. */
export function effectsOn(state: WorldState, regent: RegentId): LaidEffect[] {
  return [
    ...(state.domains.get(regent)?.effects ?? []).map((effect) => ({ regent, effect, secret: false })),
    ...secretEffectsOn(state, regent).map((effect) => ({ regent, effect, secret: true })),
  ]
}

export function endEffect(world: World, laid: LaidEffect, reason: string): void {
  world.record(laid.secret ? [] : [laid.regent], { type: 'effect-ended', ...laid, reason })
}

/** Secret effects are counted apart, so that the limit tells a regent nothing of them. */
export function beginEffect(world: World, laid: LaidEffect): void {
  const [oldest, ...others] = effectsOn(world.state, laid.regent).filter(({ secret }) => secret === laid.secret)
  if (oldest && others.length + 1 >= MOST_LASTING_EFFECTS)
    endEffect(world, oldest, `as a regent can be under only ${MOST_LASTING_EFFECTS} effects`)
  world.record(laid.secret ? [] : [laid.regent], { type: 'effect-began', ...laid })
}

/** Maintenance: each lasting income pays, or takes its toll. */
export function collectIncomes(world: World, regent: RegentId): void {
  for (const { effect, secret } of effectsOn(world.state, regent)) {
    if (!('income' in effect)) continue
    const place = secret ? 'secret-income' : 'income'
    moveSums(world, { actor: regent, in: null, name: effect.name, reason: '', place, secret }, regent, effect.income)
  }
}

/** The turn's end. */
export function expireEffects(world: World, regent: RegentId): void {
  for (const laid of effectsOn(world.state, regent)) {
    if ((laid.effect.until ?? Infinity) <= world.state.now.turn) endEffect(world, laid, 'as its time runs out')
  }
}
