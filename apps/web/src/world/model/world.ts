import { holdingsOf, wordsIn } from '@leyline/campaign/scenario'
import { editionOf } from '@leyline/rules/editions'
import { named, type RegentId } from '@leyline/rules/kernel'
import { newHookUp, newSpan, type Birth, type Line } from '@leyline/rules/ley'
import type { Options, Ruleset } from '@leyline/rules/ruleset'
import { isShip } from '@leyline/rules/war'
import type { Province } from '@leyline/rules/world'
import { readScenario, scenarioSchema, writtenHoldings, type Scenario, type ScenarioProvince } from '@leyline/scenario'
import { flatRollup } from 'd3-array'
import type { Army, MapRegent } from '../../map/model.ts'
import type { LeyView } from '../../map/props.ts'

type Full = ReturnType<typeof scenarioSchema.parse>

export type WorldRegent = Full['regents'][string] & { readonly id: RegentId }
export type WorldLines = NonNullable<WorldRegent['lines']>
export type WorldLine = WorldLines[string]

/** A scenario in the form that is easiest to edit and to draw: defaults filled in, and borders known to both sides. */
export interface EditedWorld extends Omit<Full, 'provinces' | 'regents'> {
  readonly provinces: readonly Province[]
  readonly regents: readonly WorldRegent[]
}

/** Throws a `ScenarioError` if the scenario is not sound. */
export function worldOf(scenario: Scenario): EditedWorld {
  const provinces = readScenario(scenario).setup.provinces.map((province) => {
    const stated = named(scenario.provinces, province.id) ?? {}
    return { ...province, ...wordsIn(stated), holdings: holdingsOf(stated) }
  })
  const full = scenarioSchema.parse({ ...scenario, provinces: {} })
  return { ...full, provinces, regents: Object.entries(full.regents).map(([id, regent]) => ({ ...regent, id })) }
}

/** A world that is begun in the browser has full war, whatever its edition's default. */
export function withFullWar(world: EditedWorld): EditedWorld {
  return { ...world, options: { ...world.options, war: world.options.war ?? 'full' } }
}

export function emptyWorld(): EditedWorld {
  return worldOf({ provinces: {}, regents: {} })
}

function written({ id: _id, at, shape, sea, holdings, ...rest }: Province): ScenarioProvince {
  return {
    ...rest,
    at: at && [...at],
    shape: shape as ScenarioProvince['shape'],
    borders: [...rest.borders],
    sea: Object.fromEntries(sea.map(({ to, miles }) => [to, miles])),
    holdings: writtenHoldings(holdings),
    routes: [...rest.routes],
    enchantments: [...rest.enchantments],
  }
}

export function scenarioFrom({ provinces, regents, ...rest }: EditedWorld): Scenario {
  return {
    ...rest,
    provinces: Object.fromEntries(provinces.map((province) => [province.id, written(province)])),
    regents: Object.fromEntries(regents.map(({ id, ...regent }) => [id, regent])),
  }
}

/** A world that names no kind of war has its edition's. */
export function optionsOf(world: EditedWorld): Options {
  return { ...world.options, war: world.options.war ?? editionOf(world).war }
}

export function nameOf({ id, name }: WorldRegent): string {
  return name ?? id
}

export function enemiesOf({ regents }: EditedWorld, { id, wars }: WorldRegent): WorldRegent[] {
  return regents.filter((other) => wars.includes(other.id) || other.wars.includes(id))
}

export function standardsOf({ regents }: EditedWorld): MapRegent[] {
  return regents.map((regent) => ({
    id: regent.id,
    name: nameOf(regent),
    colour: regent.colour ?? null,
  }))
}

export function armiesIn({ regents }: EditedWorld, ruleset: Ruleset): Army[] {
  return regents.flatMap(({ id, units }) =>
    flatRollup(
      units,
      (camp) => camp.length,
      (unit) => unit.in,
      (unit) => isShip(ruleset, unit),
    ).map(([place, isFleet, count]) => ({ regent: id, in: place, isFleet, count })),
  )
}

const BEFORE_PLAY: Birth = { turn: 0, phase: 'maintenance', initiative: 0 }

export function leyOf({ id, lines = {} }: WorldRegent): LeyView {
  const drawn = Object.entries(lines).map(([name, line]): Line => {
    const forged =
      'path' in line
        ? { ...newSpan(name, line.path, BEFORE_PLAY, null), stops: line.stops }
        : newHookUp(name, line.line, line.at, BEFORE_PLAY)
    return { ...forged, active: line.active }
  })
  return { regent: id, lines: drawn }
}

/** Provinces that no army or ley line could ever reach. */
export function isolatedIn({ provinces }: EditedWorld): Province[] {
  return provinces.filter(({ borders, sea }) => borders.length === 0 && sea.length === 0)
}
