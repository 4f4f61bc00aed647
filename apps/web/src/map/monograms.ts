import type { RegentId } from '@leyline/rules/kernel'
import { capitalised } from '@leyline/rules/words'

/** The first letter with each later one, then the first two with each later one, and then numbers. */
function* abbreviationsOf(id: RegentId): Generator<string, never> {
  const letters = id.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? ['?']
  if (letters.length === 1) yield letters.join('')
  for (const kept of [1, 2]) for (const later of letters.slice(kept)) yield letters.slice(0, kept).join('') + later
  for (let number = 2; ; number++) yield `${letters[0]}${number}`
}

const made = new WeakMap<object, ReadonlyMap<RegentId, string>>()

/** A few letters for each regent who has a colour, no two alike, which tell him apart wherever the colour does. */
export function monogramsIn(colours: ReadonlyMap<RegentId, string>): ReadonlyMap<RegentId, string> {
  const known = made.get(colours)
  if (known) return known
  const taken = new Set<string>()
  const monograms = new Map<RegentId, string>()
  for (const id of colours.keys()) {
    const offers = abbreviationsOf(id)
    let offer = offers.next().value
    while (taken.has(offer)) offer = offers.next().value
    taken.add(offer)
    monograms.set(id, capitalised(offer))
  }
  made.set(colours, monograms)
  return monograms
}
