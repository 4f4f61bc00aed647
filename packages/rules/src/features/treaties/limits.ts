import { openingOf } from '../../kernel/text.ts'
import { MOST_TREATIES, partiesOf, type Treaty } from '../../world/treaty.ts'

// Each party's state holds a copy of every offer, and each snapshot holds them all. These bound what one regent can add.

const MOST_OPEN_OFFERS = 100
/** Of all that one regent has offered and that still stands, as JSON, counted once for each party. */
const MOST_CHARACTERS = 1_000_000
const LONGEST_KEPT_TEXT = 300

/**
 * A treaty as the state keeps it. No rule reads its promises, so the whole of a long text is only in `treaty-offered`.
 * One that is to be proclaimed keeps its text, since that must be announced.
 */
export function abridged(treaty: Treaty): Treaty {
  if (treaty.proclaimed || treaty.text.length <= LONGEST_KEPT_TEXT) return treaty
  return { ...treaty, text: openingOf(treaty.text.trim(), LONGEST_KEPT_TEXT) }
}

function charactersOf(treaty: Treaty): number {
  return JSON.stringify(abridged(treaty)).length * partiesOf(treaty).length
}

/** The limit that a new offer would pass, beside the offers and treaties that its sender already keeps. */
export function excessOf(offer: Treaty, kept: readonly Treaty[]): string | undefined {
  const made = kept.filter(({ from }) => from === offer.from)
  const invited = made.flatMap((treaty) => partiesOf(treaty).slice(1))
  if (partiesOf(offer).some((party) => invited.filter((other) => other === party).length >= MOST_TREATIES))
    return `At most ${MOST_TREATIES} of your offers and treaties can stand with one regent.`
  if (made.filter(({ status }) => status !== 'in-force').length >= MOST_OPEN_OFFERS)
    return `At most ${MOST_OPEN_OFFERS} of your offers can be open at once. Withdraw one first.`
  if ([offer, ...made].reduce((sum, treaty) => sum + charactersOf(treaty), 0) > MOST_CHARACTERS)
    return 'The terms of your offers and treaties would pass the limit of a million characters, counted once for each party. Shorten this one, or end another.'
  return undefined
}
