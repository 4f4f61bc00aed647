import { priceOfPath, type FORGING } from '../../features/ley/forging.ts'
import { forgeLeyLine } from '../../features/ley/orders/forge.ts'
import { straightPath } from '../../features/ley/path.ts'
import { figuresOf, type Price } from '../../features/orders/kind.ts'
import type { ProvinceId } from '../../kernel/ids.ts'
import { distancesFrom, shortestPath } from '../../world/geography.ts'
import type { Order } from '../../world/order.ts'
import type { Province } from '../../world/province.ts'
import type { Sight } from '../../world/sight.ts'
import type { Foothold } from './webs.ts'

/** One action, and what it costs. */
export interface Leg {
  readonly order: Order
  readonly price: Price
}

/** The fewest steps of one line from a province: over land, and where it is shorter with a last step over water. */
interface Reach {
  readonly byLand: Map<ProvinceId, number>
  readonly bySea: Map<ProvinceId, number>
}

/** An RP and a GB weigh the same. */
export function weightOf({ rp, gb }: Price): number {
  return rp + gb
}

/** Finds the cheapest single action that links two provinces. */
export class Survey {
  readonly #sight: Sight
  readonly #figures: typeof FORGING
  readonly #reaches = new Map<ProvinceId, Reach>()

  constructor(sight: Sight) {
    this.#sight = sight
    this.#figures = figuresOf(forgeLeyLine, sight.ruleset)
  }

  /** Where a line from this province could land across water. */
  landingsFrom({ sea }: Province): ProvinceId[] {
    return sea.filter(({ miles }) => miles <= this.#sight.ruleset.ley.seaMiles).map(({ to }) => to)
  }

  /** The cheapest, if it weighs less than `budget`. A count of steps rules out most before any path is drawn. */
  leg(start: Foothold, end: ProvinceId, budget: number): Leg | undefined {
    const { joins } = start
    if (start.in === end)
      return start.hookable
        ? { order: { do: 'forge-ley-line', line: joins, at: [end] }, price: { rp: 0, gb: 0 } }
        : undefined
    const { byLand, bySea } = this.#reachOf(start.in)
    const steps = bySea.get(end) ?? byLand.get(end)
    if (steps === undefined || steps * weightOf(this.#figures) >= budget) return undefined

    const { province, ruleset } = this.#sight
    const straight = straightPath(province, start.in, end, ruleset.ley.seaMiles)
    const shortest = shortestPath(province, start.in, end, (from) =>
      this.landingsFrom(from).includes(end) ? [...from.borders, end] : from.borders,
    )
    const [best] = [straight, shortest]
      .filter((path) => path !== undefined)
      .map((path) => {
        const { rp, gb } = priceOfPath(this.#sight, path, this.#figures)
        return { order: { do: 'forge-ley-line', ...(joins !== undefined && { joins }), path }, price: { rp, gb } }
      })
      .sort((a, b) => weightOf(a.price) - weightOf(b.price))
    return best && weightOf(best.price) < budget ? best : undefined
  }

  /** Whether a line from one province to another is shorter for ending with a step over water. */
  gainsBySea(start: ProvinceId, end: ProvinceId): boolean {
    return this.#reachOf(start).bySea.has(end)
  }

  /** For each province, a weight that no lines from it to any of these can be under. */
  floorsTo(ends: readonly ProvinceId[]): Map<ProvinceId, number> {
    const steps = distancesFrom(this.#sight.province, ends, Infinity, (from) => [
      ...from.borders,
      ...this.landingsFrom(from),
    ])
    return new Map([...steps].map(([id, count]) => [id, count * weightOf(this.#figures)]))
  }

  #reachOf(start: ProvinceId): Reach {
    const known = this.#reaches.get(start)
    if (known) return known
    const { province } = this.#sight
    const byLand = distancesFrom(province, [start], Infinity, ({ borders }) => borders)
    const bySea = new Map<ProvinceId, number>()
    for (const [id, steps] of byLand) {
      for (const landing of this.landingsFrom(province(id)))
        if (steps + 1 < (bySea.get(landing) ?? byLand.get(landing) ?? Infinity)) bySea.set(landing, steps + 1)
    }
    this.#reaches.set(start, { byLand, bySea })
    return { byLand, bySea }
  }
}
