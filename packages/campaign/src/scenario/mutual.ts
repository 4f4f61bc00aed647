/** Makes links that are given on one side hold for both. Where the two sides differ, the first to be given stands. */
export function mutual<T>(links: Iterable<readonly [from: string, to: string, value: T]>): Map<string, Map<string, T>> {
  const ends = new Map<string, Map<string, T>>()
  const join = (from: string, to: string, value: T): void => {
    const others = ends.get(from) ?? new Map<string, T>()
    if (!others.has(to)) ends.set(from, others.set(to, value))
  }
  for (const [from, to, value] of links) {
    join(from, to, value)
    join(to, from, value)
  }
  return ends
}

/** The same for plain lists of names, which come back sorted. */
export function mutualLists(lists: readonly (readonly [string, readonly string[]])[]): (id: string) => string[] {
  const ends = mutual(lists.flatMap(([from, others]) => others.map((to) => [from, to, true] as const)))
  return (id) => [...(ends.get(id)?.keys() ?? [])].sort()
}
