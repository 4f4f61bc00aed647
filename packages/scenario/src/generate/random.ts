import { hashOfKey } from '@leyline/rules/dice'
import { randomLcg } from 'd3-random'

/** Gives numbers from 0 up to 1. */
export type Random = () => number

export function seededRandom(seed: string): Random {
  return randomLcg(parseInt(hashOfKey(seed).slice(0, 8), 16) / 2 ** 32)
}

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items[Math.floor(random() * items.length)]
  if (item === undefined) throw new Error('There is nothing to pick from')
  return item
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item)
}
