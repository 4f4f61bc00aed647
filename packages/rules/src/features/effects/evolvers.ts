import type { EffectEvent } from '@leyline/events'
import { isSame } from '../../kernel/same.ts'
import { unchanged, withDomain, type Evolvers } from '../../world/state.ts'

function lessOne<T>(entries: readonly T[], gone: T): readonly T[] {
  const index = entries.findIndex((entry) => isSame(entry, gone))
  return index < 0 ? entries : entries.toSpliced(index, 1)
}

export const effectEvolvers: Evolvers<EffectEvent> = {
  'effect-began': (state, { regent, effect, secret }) =>
    secret
      ? { ...state, secretEffects: [...state.secretEffects, { regent, effect }] }
      : withDomain(state, regent, ({ effects }) => ({ effects: [...effects, effect] })),
  'effect-ended': (state, { regent, effect, secret }) =>
    secret
      ? { ...state, secretEffects: lessOne(state.secretEffects, { regent, effect }) }
      : withDomain(state, regent, ({ effects }) => ({ effects: lessOne(effects, effect) })),
  'secret-effects-restored': (state, { effects }) => ({ ...state, secretEffects: effects }),
  'asset-gained': (state, { regent, asset }) =>
    withDomain(state, regent, ({ assets }) => ({ assets: [...assets, asset] })),
  'asset-lost': (state, { regent, asset }) =>
    withDomain(state, regent, ({ assets }) => ({ assets: lessOne(assets, asset) })),
  'event-befell': unchanged,
}
