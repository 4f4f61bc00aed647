import { z } from 'zod'
import { event, type EventOf } from '../define.ts'
import { provinceId, reason, regentId as regent } from '../records/basics.ts'
import { asset, lastingEffect as effect } from '../records/effect.ts'

const secret = z.boolean().describe('Only the referee knows of it')

export const effectEvents = [
  event('effect-began', 'A regent comes under a lasting effect', { regent, effect, secret }),
  event('effect-ended', 'One lasting effect like this is over', { regent, effect, secret, reason }),
  event('secret-effects-restored', 'After a rewind, all the effects that only the referee knows of', {
    effects: z.array(z.strictObject({ regent, effect })),
  }),
  event('asset-gained', 'A regent builds or inherits an asset', { regent, asset, reason }),
  event('asset-lost', 'A regent has one such asset fewer', { regent, asset, reason }),
  event('event-befell', 'A random event of the homebrew. Its effects follow in events of their own', {
    regent,
    event: z.string(),
    in: provinceId.nullable(),
  }),
]

export type EffectEvent = EventOf<typeof effectEvents>
