import { counted, listed } from '../kernel/words.ts'
import { REGENT_ATTRIBUTES } from '../world/attributes/regent.ts'
import { isBlooded, type Regent } from '../world/regent.ts'

/** The highest that an ability score, and so a fifth-edition bloodline, is in ordinary play. */
export const HIGHEST_ABILITY_SCORE = 20

const MOST_NAMED = 3

/** "Maren, Rogr and 12 others". */
export function someOf(regents: readonly Regent[], nameOf = ({ name }: Regent): string => name): string {
  const others = regents.length - MOST_NAMED
  return listed([...regents.slice(0, MOST_NAMED).map(nameOf), ...(others > 0 ? [counted(others, 'other')] : [])])
}

/** For an edition in which the bloodline score caps regency. */
export function doubtsOfBloodlines(regents: readonly Regent[]): string[] {
  const blooded = regents.filter(isBlooded)
  const unstated = blooded.filter(({ bloodline }) => bloodline === REGENT_ATTRIBUTES.bloodline.default)
  if (unstated.length > 0) {
    const score = REGENT_ATTRIBUTES.bloodline.default
    return [
      `The bloodline score caps regency in this edition, and is at its default of ${score} for ${someOf(unstated)}. Give the real scores.`,
    ]
  }
  return blooded.length > 1 && blooded.every(({ bloodline }) => bloodline < HIGHEST_ABILITY_SCORE)
    ? [
        `No bloodline score reaches ${HIGHEST_ABILITY_SCORE}. Those look like the ability scores of 5e, and here they cap regency.`,
      ]
    : []
}
