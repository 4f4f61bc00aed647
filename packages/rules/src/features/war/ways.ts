import type { ProvinceId } from '../../kernel/ids.ts'
import type { ArmyRoute } from '../../world/forces.ts'
import type { Sight } from '../../world/sight.ts'
import { costOfBorder, type Pace } from './pace.ts'
import { isOpen, isWarded } from './passage.ts'

export interface OpenWay extends Pick<ArmyRoute, 'path' | 'bySea'> {
  /** In war moves, with fractions. */
  readonly time: number
}

/** Overland, on ships alone, or on ships first and then overland. */
export type Conveyance = 'land' | 'sea' | 'landing'

interface Step {
  readonly at: ProvinceId
  readonly afloat: boolean
  readonly time: number
  /** Points and miles as they are, which tells apart ways that take as long. */
  readonly toil: number
  /** How many of the provinces that it must pass it has reached. */
  readonly passed: number
  readonly last: Step | null
}

const TOLERANCE = 1e-9

function isSooner(a: Step, b: Step): boolean {
  return Math.abs(a.time - b.time) > TOLERANCE ? a.time < b.time : a.toil < b.toil
}

function wayOf(end: Step): OpenWay {
  const steps: Step[] = []
  for (let step: Step | null = end; step; step = step.last) steps.push(step)
  const path = steps.map(({ at }) => at).reverse()
  return { path, bySea: steps.filter(({ afloat, last }) => afloat && last).length, time: end.time }
}

/** The cheapest open ways from one province. It reads no more of the map than it is asked for, and none of it twice. */
export class Ways {
  readonly #sight: Sight
  readonly #pace: Pace
  readonly #means: Conveyance
  readonly #via: readonly ProvinceId[]
  /** The soonest last. */
  readonly #frontier: Step[]
  readonly #settled = new Set<string>()
  readonly #ends = new Map<ProvinceId, Step>()

  constructor(sight: Sight, from: ProvinceId, pace: Pace, means: Conveyance, via: readonly ProvinceId[] = []) {
    this.#sight = sight
    this.#pace = pace
    this.#means = means
    this.#via = via
    const passed = Number(via[0] === from)
    this.#frontier = [{ at: from, afloat: means !== 'land', time: 0, toil: 0, passed, last: null }]
  }

  /** It gives up on a way that would take more than `limit` war moves. */
  to(id: ProvinceId, limit = Infinity): OpenWay | undefined {
    while (!this.#ends.has(id) && (this.#frontier.at(-1)?.time ?? NaN) <= limit + TOLERANCE) this.#settleNext()
    const end = this.#ends.get(id)
    return end && wayOf(end)
  }

  /** Every province that can be reached within so many war moves, the soonest first. */
  reached(limit = Infinity): ProvinceId[] {
    while ((this.#frontier.at(-1)?.time ?? NaN) <= limit + TOLERANCE) this.#settleNext()
    return [...this.#ends.values()].filter(({ time }) => time <= limit + TOLERANCE).map(({ at }) => at)
  }

  #settleNext(): void {
    const step = this.#frontier.pop()
    if (!step) return
    const key = `${step.passed} ${step.afloat} ${step.at}`
    if (this.#settled.has(key)) return
    this.#settled.add(key)
    if (step.last && step.passed === this.#via.length && !this.#ends.has(step.at)) this.#ends.set(step.at, step)

    const land = this.#sight.province(step.at)
    if (step.afloat) for (const { to, miles } of land.sea) this.#offer(step, to, true, miles / this.#pace.miles)
    if (this.#means === 'sea' || (step.afloat && !step.last)) return
    for (const to of land.borders)
      this.#offer(step, to, false, costOfBorder(this.#sight, land, this.#sight.province(to)) / this.#pace.points)
  }

  /** No step takes more than a whole move. */
  #offer(last: Step, at: ProvinceId, afloat: boolean, share: number): void {
    if (!isOpen(this.#sight, last.at, at) || isWarded(this.#sight, at)) return
    const passed = last.passed + Number(this.#via[last.passed] === at)
    const step = { at, afloat, time: last.time + Math.min(1, share), toil: last.toil + share, passed, last }
    const place = this.#frontier.findLastIndex((other) => isSooner(step, other))
    this.#frontier.splice(place + 1, 0, step)
  }
}
