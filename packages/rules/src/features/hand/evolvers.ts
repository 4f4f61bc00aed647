import type { HandEvent } from '@leyline/events'
import { unchanged, withDomain, type Evolvers } from '../../world/state.ts'

export const handEvolvers: Evolvers<HandEvent> = {
  'referee-acted': unchanged,
  'bot-instructed': (state, { regent, instructions }) => withDomain(state, regent, () => ({ instructions })),
  'inbox-sorted': unchanged,
}
