import { distance } from 'fastest-levenshtein'

const SUGGESTIONS = 3

/** What is left of a name without its case, accents, spaces and punctuation. */
export function keyOf(name: string): string {
  const key = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gu, '')
  return key === '' ? name.trim() : key
}

/** The same with its accents, by which `Mór` and `Mor` can be told apart where both are given. */
export function spellingOf(name: string): string {
  const spelling = name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}\uFFFD]/gu, '')
  return spelling === '' ? name.trim() : spelling
}

/** The names most like this one, the nearest first. `names` maps each key to its name. */
export function nearestNames(name: string, names: ReadonlyMap<string, string>): string[] {
  const key = keyOf(name)
  let nearest: { name: string; gap: number }[] = []
  for (const [otherKey, other] of names) {
    const gap = distance(key, otherKey) / Math.max(key.length, otherKey.length)
    if (gap >= (nearest[SUGGESTIONS - 1]?.gap ?? Infinity)) continue
    nearest = [...nearest, { name: other, gap }].sort((a, b) => a.gap - b.gap).slice(0, SUGGESTIONS)
  }
  return nearest.map((found) => found.name)
}

/** Hands out each name once: a second `Oakmere` becomes `Oakmere 2`. */
export function uniqueNamer(taken: Iterable<string> = []): (wanted: string) => string {
  const uses = new Map([...taken].map((name) => [spellingOf(name), 1]))
  return (wanted) => {
    let [name, count] = [wanted, uses.get(spellingOf(wanted)) ?? 1]
    while (uses.has(spellingOf(name))) name = `${wanted} ${++count}`
    uses.set(spellingOf(name), 1).set(spellingOf(wanted), count)
    return name
  }
}
