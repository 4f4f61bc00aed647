import { named } from '../../kernel/maps.ts'
import type { Province } from '../../world/province.ts'
import type { Ruleset } from '../../world/ruleset/ruleset.ts'
import type { Sight } from '../../world/sight.ts'
import { isShip, shipOf, type Unit } from '../../world/unit.ts'

const ELVEN_TERRAINS = ['forest', 'ancient-forest']

/** What a force has to spend in one war move: the points of its slowest troops, and the miles of its slowest ship. */
export interface Pace {
  readonly points: number
  readonly miles: number
}

/** A kind that the table leaves out, such as one of the homebrew, goes as knights do if it rides, and else as infantry. */
export function pointsOf({ war, units }: Ruleset, kind: string): number {
  const like = named(units, kind)?.traits.includes('cavalry') ? 'knights' : 'infantry'
  return named(war.points, kind) ?? named(war.points, like) ?? 1
}

export function paceOf(ruleset: Ruleset, units: readonly Unit[]): Pace {
  const least = (figure: (unit: Unit) => number): number =>
    units.reduce((slowest, unit) => Math.min(slowest, figure(unit)), Infinity)
  return {
    points: least((unit) => (isShip(ruleset, unit) ? Infinity : pointsOf(ruleset, unit.kind))),
    miles: least((unit) => shipOf(ruleset, unit)?.miles ?? Infinity),
  }
}

/** A terrain of the homebrew costs what the one that it looks like does, unless a house rule says otherwise. */
export function costOfTerrain({ war, homebrew }: Ruleset, terrain: string): number {
  return (
    named(war.terrain, terrain) ?? named(war.terrain, named(homebrew.terrains, terrain)?.looksLike ?? 'plains') ?? 1
  )
}

/** The points that it takes to cross a border. */
export function costOfBorder({ ruleset, me }: Sight, from: Province, to: Province): number {
  const terrain = me.elf && ELVEN_TERRAINS.includes(to.terrain) ? 'plains' : to.terrain
  const cost = costOfTerrain(ruleset, terrain)
  return from.road && to.road ? Math.min(cost, ruleset.war.alongRoad) : cost
}
