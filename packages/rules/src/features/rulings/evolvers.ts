import type { RulingEvent } from '@leyline/events'
import { unchanged, type Evolvers } from '../../world/state.ts'

export const rulingEvolvers: Evolvers<RulingEvent> = { 'ruling-explained': unchanged }
