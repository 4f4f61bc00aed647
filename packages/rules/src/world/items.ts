export const POTION = 'potion-of-ley-line-finding'
export const RING = 'ring-of-ley-discovery'

/** The items that the rules have a use for. Any other is a keepsake. */
export const KNOWN_ITEMS: readonly string[] = [POTION, RING]

/** Items are named by typing, so case, spaces, punctuation and an article do not count. */
function spelling(name: string): string {
  return name
    .toLowerCase()
    .replace(/^\s*(an?|the)[\s_-]+/, '')
    .replace(/[\s\p{P}]/gu, '')
}

export function isSameItem(one: string, other: string): boolean {
  return spelling(one) === spelling(other)
}

/** The known item that a name spells, or else the name as it was written. */
export function itemCalled(name: string): string {
  return KNOWN_ITEMS.find((known) => isSameItem(known, name)) ?? name
}

/** The item that a name means among those held. One that is spelt just so comes first. */
export function itemAmong(held: readonly string[], name: string): string | undefined {
  return held.includes(name) ? name : held.find((item) => isSameItem(item, name))
}
