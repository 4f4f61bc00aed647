/** Compares two values that the same code built, so that their keys are in the same order. */
export function isSame<T>(a: T, b: T): boolean {
  return JSON.stringify(a) === JSON.stringify(b)
}

/** The fields of `after` that are not the same in `before`. */
export function changedFields<T extends object>(before: T, after: T): Partial<T> {
  const changed = Object.entries(after).filter(([key, value]) => !isSame(before[key as keyof T], value))
  return Object.fromEntries(changed) as Partial<T>
}

/** Each of `gone` takes out one entry that is the same, if there is still one. */
export function lacking<T>(entries: readonly T[], gone: readonly T[]): T[] {
  const owed = new Map<string, number>()
  for (const key of gone.map((entry) => JSON.stringify(entry))) owed.set(key, (owed.get(key) ?? 0) + 1)
  return entries.filter((entry) => {
    const key = JSON.stringify(entry)
    const count = owed.get(key) ?? 0
    owed.set(key, count - 1)
    return count <= 0
  })
}
