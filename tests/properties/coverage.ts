import { EVENT_TYPES, type Entry } from '@leyline/events'
import { rulebookOf } from '@leyline/rules/orders'
import { DEFAULT_RULESET } from '@leyline/rules/ruleset'

const orderGoal = (id: string) => `order ${id}`
const eventGoal = (type: string) => `event ${type}`

/** Every kind of order, carried out with success, and every type of event. */
export const GOALS = [
  ...rulebookOf(DEFAULT_RULESET).kinds.map(({ id }) => orderGoal(id)),
  ...EVENT_TYPES.map(eventGoal),
]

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
