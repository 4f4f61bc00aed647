import { keyedDice, type Dice } from '@leyline/rules/dice'
import { named } from '@leyline/rules/kernel'
import type { SetDice } from './schema.ts'

const keys = keyedDice('script')

/**
 * Dice that show what a step sets. One face stands for every die of its label, and a list is used up in order, afresh
 * in each phase. Every other die shows half its sides, rounded up.
 */
export function setDice(set: SetDice = {}): Dice {
  const thrown = new Map<string, number>()
  return {
    key: (roller, when) => keys.key(roller, when),
    faces({ roller, label, place, sides }, count, when) {
      const given = named(named(set, roller) ?? {}, label)
      const isByPlace = typeof given === 'object' && !Array.isArray(given)
      const faces = isByPlace ? named(given, place) : given
      const list = JSON.stringify([when, roller, label, isByPlace && place])
      const used = thrown.get(list) ?? 0
      thrown.set(list, used + count)
      return Array.from({ length: count }, (_, die) => {
        const face = Array.isArray(faces) ? faces[used + die] : faces
        return Math.min(sides, face ?? Math.ceil(sides / 2))
      })
    },
  }
}
