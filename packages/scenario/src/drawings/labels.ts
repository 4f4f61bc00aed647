import { MAX_NAME_LENGTH } from '@leyline/campaign/scenario'
import { isStorable } from '@leyline/rules/kernel'
import { keyOf } from '../import/names.ts'
import { indexOf } from '../maps/finding.ts'
import { boxOf } from '../maps/plane.ts'
import { FIGURES_IN_NAME } from '../tables/cells.ts'
import type { Label, Figure } from './drawing.ts'
import { finderOf } from './roles.ts'
import type { Titles } from './titles.ts'

/** For some figures, the labels that stand in each, the largest first. A label belongs to the smallest that it is in. */
export function labelFinder(labels: readonly Label[]): (figures: readonly Figure[]) => Map<Figure, string[]> {
  const near = indexOf(labels.map(({ spots }) => boxOf(spots)))
  return (figures) => {
    const under = finderOf(figures)
    const nearby = [...new Set(figures.flatMap(({ box }) => near(box)))]
      .sort((a, b) => a - b)
      .flatMap((index) => labels[index] ?? [])
    const found = new Map<Figure, string[]>()
    for (const { text, spots } of nearby.sort((a, b) => b.size - a.size)) {
      const figure = spots.map((spot) => under(spot)).find(Boolean)
      if (!figure || text.length > MAX_NAME_LENGTH || !isStorable(text)) continue
      if (!found.get(figure)?.push(text)) found.set(figure, [text])
    }
    return found
  }
}

/** A name that the tables have, or else the one most likely written for people. An id such as `p12` comes last. */
export function bestName(
  { labels, ids }: Titles,
  written: readonly string[],
  isListed: (name: string) => boolean,
): string | undefined {
  const [words, codes] = [ids.filter((id) => /^\D{3,}$/.test(id)), ids.filter((id) => !/^\D{3,}$/.test(id))]
  const spelled = written.filter((text) => words.some((id) => keyOf(id) === keyOf(text)))
  const texts = [...written, written.slice(0, 2).join(' ')]
    .filter(Boolean)
    .map((text) => text.replace(FIGURES_IN_NAME, ''))
  return (
    [...labels, ...spelled, ...ids, ...texts].find(isListed) ??
    [...labels, ...spelled, ...words, ...written, ...codes][0]
  )
}
