import type { Occasion } from '@leyline/turn'

export const OCCASION_NAMES: Record<Occasion, string> = {
  opening: 'A phase opens',
  deadline: 'A deadline nears',
  result: 'A result',
  letter: 'A letter or offer',
  chat: 'Out-of-character talk',
}
