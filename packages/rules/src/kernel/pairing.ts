/** A row of a setup as it was and as it is to be. One that is new has no `was`. */
export interface Pair<T> {
  readonly was: T | undefined
  readonly is: T
}

export interface Pairing<T> {
  readonly pairs: readonly Pair<T>[]
  readonly added: readonly T[]
  readonly removed: readonly T[]
}

/** Matches rows by the first of the keys under which one is still free, so list the strictest first. */
export function paired<T>(before: readonly T[], after: readonly T[], ...keys: ((row: T) => string)[]): Pairing<T> {
  const free = new Set(before)
  const partners = new Map<T, T>()
  for (const keyOf of keys) {
    const groups = new Map<string, T[]>()
    for (const row of [...free].reverse()) {
      const key = keyOf(row)
      groups
        .set(key, groups.get(key) ?? [])
        .get(key)
        ?.push(row)
    }
    for (const row of after.filter((each) => !partners.has(each))) {
      const partner = groups.get(keyOf(row))?.pop()
      if (partner === undefined) continue
      partners.set(row, partner)
      free.delete(partner)
    }
  }
  return {
    pairs: after.map((is) => ({ was: partners.get(is), is })),
    added: after.filter((row) => !partners.has(row)),
    removed: [...free],
  }
}
