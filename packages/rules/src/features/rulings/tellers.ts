import type { RulingEvent } from '@leyline/events'
import type { Tellers } from '../chronicle/tale.ts'

export const rulingTellers: Tellers<RulingEvent> = {
  'ruling-explained': ({ text }, s) => s.news(`The referee rules: “${text}”`),
}
