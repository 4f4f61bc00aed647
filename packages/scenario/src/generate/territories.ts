import { sum } from 'd3-array'
import { between, boxOf, distanceBetween, type Coordinates } from '../maps/plane.ts'
import type { Random } from './random.ts'

export interface Site {
  readonly at: Coordinates
}

/** Cuts sites into compact parts of about equal weight, by halving them across their longer side. */
export function partsOf<S extends Site>(
  random: Random,
  sites: readonly S[],
  count: number,
  weightOf: (site: S) => number,
): S[][] {
  if (count <= 1) return [[...sites]]
  const [left, top, right, bottom] = boxOf(sites.map(({ at }) => at))
  const slant = random() * 1.2 - 0.6
  const along = ({ at: [x, y] }: S): number => (right - left >= bottom - top ? x + y * slant : y + x * slant)
  const ordered = sites.toSorted((a, b) => along(a) - along(b))
  const first = count >> 1
  let owed = (sum(ordered, weightOf) * first) / count
  const fair = ordered.findIndex((site) => (owed -= weightOf(site)) < -weightOf(site) / 2)
  const cut = Math.min(Math.max(fair, first), sites.length - (count - first))
  return [
    ...partsOf(random, ordered.slice(0, cut), first, weightOf),
    ...partsOf(random, ordered.slice(cut), count - first, weightOf),
  ]
}

function middleOf<S extends Site>(sites: readonly S[]): S {
  const centre = sites.reduce<Coordinates>((mean, { at }, index) => between(mean, at, 1 / (index + 1)), [0, 0])
  return sites.reduce((best, site) =>
    distanceBetween(site.at, centre) < distanceBetween(best.at, centre) ? site : best,
  )
}

/** Realms of about equal size: each grows from its capital in turn, a province at a time. The capital comes first. */
export function realmsOf<S extends Site>(
  random: Random,
  sites: readonly S[],
  count: number,
  neighboursOf: (site: S) => readonly S[],
): S[][] {
  const realms = partsOf(random, sites, count, () => 1).map((part) => ({
    part,
    own: [] as S[],
    frontier: [middleOf(part)],
    next: 0,
  }))
  const free = new Set(sites)
  for (let growing = realms; growing.length > 0;) {
    growing = growing.filter((realm) => {
      let site = realm.frontier[realm.next++]
      while (site && !free.delete(site)) site = realm.frontier[realm.next++]
      if (!site) return false
      realm.own.push(site)
      for (const neighbour of neighboursOf(site)) realm.frontier.push(neighbour)
      return true
    })
  }
  return realms.map(({ own, part }) => [...own, ...part.filter((site) => free.has(site))])
}
