import type { Refusal } from '../../kernel/refusal.ts'
import type { Draft } from '../../world/order.ts'
import type { WorldState } from '../../world/state.ts'
import type { World } from '../../world/world.ts'
import { regent, type Choice, type Field, type Fields, type Values } from '../orders/fields.ts'

/** One kind of change that the referee can make. It costs nothing, and is bound by no limit of the rules. */
export interface RulingKind<F extends Fields = Fields> {
  readonly id: string
  readonly title: string
  readonly fields: F
  /** Choices for a field that come from the true state, which no regent's sight reaches. */
  readonly offers?: Readonly<Record<string, (state: WorldState, draft: Draft) => Choice[]>>
  /** What the referee should know of a ruling as far as it is written, if anything. */
  readonly remark?: (draft: Draft) => string | undefined
  apply(world: World, ruling: Values<F>, reason: string): Refusal | undefined
}

export function defineRuling<F extends Fields>(kind: RulingKind<F>): RulingKind<F> {
  return kind
}

/** The reason that the effects of a ruling carry. The referee's own words go only to those whom he chooses. */
export const BY_RULING = 'by the referee’s ruling'

export function anyRegent(label: string): Field<string> {
  return regent(label, (sight) => sight.regentIds())
}

export function offered(values: Iterable<string>): Choice[] {
  return [...new Set(values)].map((value) => ({ value, label: value }))
}

type Given<T> = { [K in keyof T]?: Exclude<T[K], undefined> }

/** Only the changes that were given. */
export function given<T extends object>(changes: T): Given<T> {
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) as Given<T>
}
