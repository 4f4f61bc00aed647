import type { BattleFought } from '@leyline/events'
import type { IndexedHistory } from '@leyline/history'
import type { ProvinceId, RegentId } from '@leyline/rules/kernel'
import { isShip, unitsNamed } from '@leyline/rules/war'

/** Units on their way from one province to another. */
export interface Movement {
  readonly regent: RegentId
  readonly path: readonly ProvinceId[]
  readonly count: number
  readonly bySea: boolean
  readonly isFlight: boolean
}

/** What the map acts out. */
export interface Manoeuvres {
  readonly movements: readonly Movement[]
  readonly battles: readonly BattleFought[]
}

/** The marches and battles among some moments of a history. */
export function manoeuvresBetween(history: IndexedHistory, first: number, last: number): Manoeuvres {
  const entries = history.between(first, last)
  return {
    battles: entries.flatMap(({ event }) => (event.type === 'battle-fought' ? event : [])),
    movements: entries.flatMap(({ event, before }) => {
      if (event.type !== 'units-moved' || event.how === 'placed') return []
      const { regent, units, from, via = [], to, how } = event
      const owner = before.regents.get(regent)
      return {
        regent,
        path: [from, ...via, to],
        count: units.length,
        bySea: owner !== undefined && unitsNamed(owner, units).some((unit) => isShip(before.ruleset, unit)),
        isFlight: how === 'retreated' || how === 'withdrew',
      }
    }),
  }
}
