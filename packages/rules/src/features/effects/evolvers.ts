import type { EffectEvent } from '@leyline/events'
import { lacking } from '../../kernel/same.ts'
import { unchanged, withDomain, type Evolvers } from '../../world/state.ts'

export const effectEvolvers: Evolvers<EffectEvent> = {
  'effect-began': (state, { regent, effect, secret }) =>
    secret
      ? { ...state, secretEffects: [...state.secretEffects, { regent, effect }] }
      : withDomain(state, regent, ({ effects }) => ({ effects: [...effects, effect] })),
  'effect-ended': (state, { regent, effect, secret }) =>
    secret
      ? { ...state, secretEffects: lacking(state.secretEffects, [{ regent, effect }]) }
      : withDomain(state, regent, ({ effects }) => ({ effects: lacking(effects, [effect]) })),
  'secret-effects-restored': (state, { effects }) => ({ ...state, secretEffects: effects }),
  'asset-gained': (state, { regent, asset }) =>
    withDomain(state, regent, ({ assets }) => ({ assets: [...assets, asset] })),
  'asset-lost': (state, { regent, asset }) =>
    withDomain(state, regent, ({ assets }) => ({ assets: lacking(assets, [asset]) })),
  'event-befell': unchanged,
}
