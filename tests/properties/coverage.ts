import { EVENT_TYPES, type Entry } from '@leyline/events'
import { EDITIONS } from '@leyline/rules/editions'
import { withHomebrew } from '@leyline/rules/homebrew'
import { rulebookOf } from '@leyline/rules/orders'
import { defaultRulesetOf } from '@leyline/rules/ruleset'
import { HOMEBREW } from './random-homebrew.ts'

const orderGoal = (id: string) => `order ${id}`
const eventGoal = (type: string) => `event ${type}`

const ORDER_GOALS = new Map(
  EDITIONS.map(({ id: edition }) => {
    const { kinds } = rulebookOf(withHomebrew(defaultRulesetOf({ edition }), HOMEBREW))
    return [edition, kinds.map(({ id }) => orderGoal(id))]
  }),
)

/** Every kind of order of any edition, carried out with success, and every type of event. */
export const GOALS = [...new Set([...ORDER_GOALS.values()].flat()), ...EVENT_TYPES.map(eventGoal)]

function goalsOf({ event }: Entry): string[] {
  const isSuccess = event.type === 'order-resolved' && event.success
  return isSuccess ? [eventGoal(event.type), orderGoal(event.kind)] : [eventGoal(event.type)]
}

/** Which goals have yet to be reached. */
export class Coverage {
  readonly #missing: Set<string>

  constructor(goals: Iterable<string> = GOALS) {
    this.#missing = new Set(goals)
  }

  get missing(): string[] {
    return [...this.#missing]
  }

  get isComplete(): boolean {
    return this.#missing.size === 0
  }

  /** The edition that has the most of the orders that are missing. */
  get editionWanted(): string {
    const wanted = ([, goals]) => goals.filter((goal) => this.#missing.has(goal)).length
    return [...ORDER_GOALS].sort((a, b) => wanted(b) - wanted(a))[0]![0]
  }

  lacksOrder(id: string): boolean {
    return this.#missing.has(orderGoal(id))
  }

  /** The entries that reach a goal which is still missing. */
  newIn(entries: readonly Entry[]): Entry[] {
    return entries.filter((entry) => goalsOf(entry).some((goal) => this.#missing.has(goal)))
  }

  add(entries: readonly Entry[]): void {
    for (const goal of entries.flatMap(goalsOf)) this.#missing.delete(goal)
  }
}

/** The goals that none of these entries reaches. */
export function missingFrom(entries: readonly Entry[]): string[] {
  const coverage = new Coverage()
  coverage.add(entries)
  return coverage.missing
}
