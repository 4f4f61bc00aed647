import type { RegentId } from '@leyline/rules/kernel'
import type { Order } from '@leyline/rules/orders'
import { alliesOf } from '@leyline/rules/treaties'
import { distancesFrom, type Policy, type Province, type Sight } from '@leyline/rules/world'
import { budgetOf, type Budget } from './budget.ts'
import { Chance } from './chance.ts'
import { TEMPERS, type Temper } from './temper.ts'

/** All that a bot's counsellors go by. It reaches no further than the regent's neighbours, whatever the map's size. */
export interface Outlook {
  readonly sight: Sight
  readonly temper: Temper
  readonly budget: Budget
  readonly chance: Chance
  readonly lands: readonly Province[]
  readonly realm: readonly Province[]
  /** The regent's lands, and the provinces next to them. */
  readonly near: readonly Province[]
  readonly allies: readonly RegentId[]
}

/** An order that a counsellor would like given. It need not be legal or affordable. */
export interface Wish {
  readonly order: Order
  /** About 10 for an ordinary good use of an action. */
  readonly worth: number
  /** It may spend the gold that is kept back for upkeep. */
  readonly urgent?: boolean
  /** An action that this regent may be able to take for free. */
  readonly free?: boolean
}

export type Counsellor = (outlook: Outlook) => Iterable<Wish>

export function outlookOf(sight: Sight, policy: Policy): Outlook {
  const lands = sight.lands()
  const homes = lands.map(({ id }) => id)
  return {
    sight,
    lands,
    temper: TEMPERS[policy],
    budget: budgetOf(sight),
    chance: new Chance(sight.me.id, sight.now.turn, sight.now.phase),
    realm: sight.realm(),
    near: [...distancesFrom(sight.province, homes, 1).keys()].map(sight.province),
    allies: alliesOf(sight.domain.treaties, sight.me),
  }
}

export function castOrder(spell: string, site: string, fields: Readonly<Record<string, unknown>> = {}): Order {
  return { do: 'cast', spell, in: site, ...fields }
}

/** The value with the highest score; the first of equals. */
export function best<T>(values: readonly T[], score: (value: T) => number): T | undefined {
  return values.reduce<T | undefined>(
    (top, value) => (top === undefined || score(value) > score(top) ? value : top),
    undefined,
  )
}
