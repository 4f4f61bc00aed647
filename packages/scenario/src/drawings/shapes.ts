import { group, greatest } from 'd3-array'
import { keyOf } from '../import/names.ts'
import type { Figure, DrawnElement, Drawing } from './drawing.ts'
import { labelFinder, bestName } from './labels.ts'
import { backdropsAmong, marksAmong, type ShapeRole } from './roles.ts'
import { isScenery, speaksOfProvinces, titlesOf, type Titles } from './titles.ts'

/** A group of more figures than this is a layer, unless a table lists a province of its name. */
const MOST_PARTS = 40
const LOOSE = 'Outside any layer'
const ROLE_NAMES: Record<ShapeRole, string> = {
  area: '',
  backdrop: 'backdrops',
  mark: 'marks',
  line: 'lines',
  hidden: 'hidden',
}

/** A figure, and what it is taken for. */
export interface DrawnShape {
  readonly figure: Figure
  readonly name: string | undefined
  readonly layer: string
  readonly role: ShapeRole
  /** Its `data-` attributes. */
  readonly data: Readonly<Record<string, string>>
}

type IsListed = (name: string) => boolean

interface Placed {
  readonly figure: Figure
  /** The figure's element, and those around it that hold no other figure. */
  readonly own: readonly DrawnElement[]
  /** The groups around those, the innermost first. */
  readonly groups: readonly DrawnElement[]
  readonly titles: Titles
}

function isLayer({ element }: DrawnElement): boolean {
  return element.attributes['inkscape:groupmode'] === 'layer'
}

function namesIn({ labels, ids }: Titles): string[] {
  return [...labels, ...ids]
}

/** Of a shape that is drawn twice, as a fill and as an outline, the one that says more. */
function withoutCopies(all: readonly Placed[]): Placed[] {
  const copies = group(
    all,
    ({ groups }) => groups.at(-2),
    ({ figure: { box, area } }) => [...box, area].map((figure) => figure.toPrecision(6)).join(),
  )
  const kept = new Set(
    [...copies.values()].flatMap((layer) =>
      [...layer.values()].map((same) =>
        greatest(same, ({ figure, titles }) => namesIn(titles).length * 2 + Number(!figure.isHidden)),
      ),
    ),
  )
  return all.filter((each) => kept.has(each))
}

/** Names each figure of a drawing, and puts it in a layer. `isListed` tells the names that the tables have. */
export function shapesOf({ figures, labels }: Drawing, isListed: IsListed): DrawnShape[] {
  const within = labelFinder(labels)
  const known = new Map<DrawnElement, Titles>()
  const titlesAt = (part: DrawnElement): Titles => {
    const titles = known.get(part) ?? titlesOf(part)
    known.set(part, titles)
    return titles
  }
  const titleOf = (part: DrawnElement): string | undefined =>
    namesIn(titlesAt(part)).find(isListed) ?? namesIn(titlesAt(part))[0]
  const isPlainlyLayer = (part: DrawnElement): boolean => {
    const title = titleOf(part) ?? ''
    return !isListed(title) && (isLayer(part) || isScenery(title) || speaksOfProvinces(title))
  }
  const all = withoutCopies(
    figures.map((figure): Placed => {
      const [own, groups] = [[figure.part], [] as DrawnElement[]]
      for (let part = figure.part.parent; part; part = part.parent)
        (groups.length === 0 && part.figures === 1 && !isPlainlyLayer(part) ? own : groups).push(part)
      const titles = own.map(titlesAt)
      return {
        figure,
        own,
        groups,
        titles: { labels: titles.flatMap((each) => each.labels), ids: titles.flatMap((each) => each.ids) },
      }
    }),
  )

  // A named group is one province if nothing in it has a better name.
  const members = group(all, ({ groups }) => groups.find((part) => titleOf(part) ?? isLayer(part)))
  const areas = all.filter(({ figure }) => !figure.isLine).map(({ figure }) => figure)
  const wholes = new Map<Figure, DrawnElement>()
  for (const [part, held] of members) {
    const title = part && titleOf(part)
    if (!part || title === undefined || isPlainlyLayer(part) || held.length < part.figures / 2) continue
    const names = held.flatMap(({ titles }) => namesIn(titles))
    const isWhole = isListed(title)
      ? !names.some((name) => isListed(name) && keyOf(name) !== keyOf(title))
      : names.length === 0 && part.figures <= MOST_PARTS && part.figures < figures.length
    if (isWhole && (isListed(title) || within(held.map(({ figure }) => figure)).size < 2))
      for (const { figure } of held) wholes.set(figure, part)
  }

  const nameOf = new Map(
    all.map(({ figure, titles }) => {
      const whole = wholes.get(figure)
      return [figure, whole ? titleOf(whole) : (namesIn(titles).find(isListed) ?? namesIn(titles)[0])]
    }),
  )
  const isNamed = (figure: Figure): boolean => nameOf.get(figure) !== undefined
  const numbers = new Map<DrawnElement, number>()
  const layerOf = ({ figure, groups }: Placed): string => {
    const whole = wholes.get(figure)
    const above = whole ? groups.slice(groups.indexOf(whole) + 1) : groups
    const layer = above.find(isPlainlyLayer) ?? above.findLast((part) => part.figures < figures.length)
    if (!layer) return above.map(titleOf).find(Boolean) ?? LOOSE
    if (!numbers.has(layer)) numbers.set(layer, numbers.size + 1)
    return titleOf(layer) ?? `Layer ${numbers.get(layer)}`
  }

  const backdrops = backdropsAmong(areas, isNamed)
  return [...group(all, layerOf)].flatMap(([layer, held]) => {
    const plainRole = ({ figure }: Placed): ShapeRole => {
      const name = nameOf.get(figure) ?? ''
      if (figure.isHidden) return 'hidden'
      if (isListed(name)) return figure.isLine && isScenery(layer) ? 'line' : 'area'
      return figure.isLine ? 'line' : backdrops.has(figure) || isScenery(name) ? 'backdrop' : 'area'
    }
    const marks = marksAmong(
      held.filter((each) => plainRole(each) === 'area').map(({ figure }) => figure),
      isNamed,
    )
    const roleOf = (each: Placed): ShapeRole =>
      marks.has(each.figure) && !isListed(nameOf.get(each.figure) ?? '') ? 'mark' : plainRole(each)
    const byRole = group(held, roleOf)
    return [...byRole].flatMap(([role, alike]) => {
      const written = within(alike.map(({ figure }) => figure))
      return alike.map(({ figure, own, titles }): DrawnShape => {
        const whole = wholes.get(figure)
        const name = whole ? nameOf.get(figure) : bestName(titles, written.get(figure) ?? [], isListed)
        const suffix = byRole.size > 1 && role !== 'area' ? ` (${ROLE_NAMES[role]})` : ''
        return { figure, name, role, layer: layer + suffix, data: dataOf(whole ? [whole, ...own] : own) }
      })
    })
  })
}

function dataOf(parts: readonly DrawnElement[]): Record<string, string> {
  return Object.fromEntries(
    parts.flatMap(({ element }) =>
      Object.entries(element.attributes).flatMap(([key, value = '']) =>
        key.startsWith('data-') && key !== 'data-name' && key !== 'data-province'
          ? [[key.slice('data-'.length), value]]
          : [],
      ),
    ),
  )
}
