import { keysOfKind, PROVINCE_ATTRIBUTES } from '@leyline/rules/attributes'
import { NO_INSTRUCTIONS } from '@leyline/rules/hand'
import { keysOfOrders, mistakesInHomebrew } from '@leyline/rules/homebrew'
import { named } from '@leyline/rules/kernel'
import type { Ruleset } from '@leyline/rules/ruleset'
import { HOLDING_TYPES } from '@leyline/rules/world'
import { ALL_REGENT_ATTRIBUTES } from './attributes.ts'
import { placeOf } from './issues.ts'
import type { FullProvince, FullRegent, FullScenario } from './schema.ts'

type Name = string | null | undefined
/** A field, the kind of thing that it names, and the names in it. */
type Mention = readonly [field: string, kind: Kind, names: readonly Name[]]
type Kind =
  | 'province'
  | 'regent'
  | 'terrain'
  | 'type of holding'
  | 'spell'
  | 'asset'
  | 'kind of unit'
  | 'kind of action'
  | 'order or spell'
  | 'ancient line'

function mentionsOfProvince(province: FullProvince): Mention[] {
  return [
    ['borders', 'province', province.borders],
    ['sea', 'province', Object.keys(province.sea ?? {})],
    ...keysOfKind(PROVINCE_ATTRIBUTES, 'regent').map((key): Mention => [key, 'regent', [province[key]]]),
    ['attitudes', 'regent', Object.keys(province.attitudes)],
    ['routes', 'province', province.routes.map(({ to }) => to)],
    ['routes', 'regent', province.routes.map(({ regent }) => regent)],
    ['enchantments', 'spell', province.enchantments.map(({ spell }) => spell)],
    ['terrain', 'terrain', [province.terrain]],
    ['holdings', 'type of holding', Object.keys(province.holdings)],
    ...Object.entries(province.holdings).map(([type, holders = {}]): Mention => [
      `holdings › ${type}`,
      'regent',
      Object.keys(holders),
    ]),
  ]
}

function mentionsOfRegent(regent: FullRegent): Mention[] {
  const { taxes, claims, units, stances, assets = [], effects = [] } = regent
  const bonuses = effects.filter((effect) => 'bonus' in effect)
  const { friends, enemies, wants, never } = regent.instructions ?? NO_INSTRUCTIONS
  return [
    ...keysOfKind(ALL_REGENT_ATTRIBUTES, 'regent').map((key): Mention => [key, 'regent', [regent[key]]]),
    ['wars', 'regent', regent.wars],
    ['units', 'kind of unit', units.map(({ kind }) => kind)],
    ['units', 'province', units.map((unit) => unit.in)],
    ['taxes', 'province', typeof taxes === 'object' ? Object.keys(taxes.except) : []],
    ['claims', 'province', typeof claims === 'object' ? Object.keys(claims.except) : []],
    ['spells', 'spell', regent.spells],
    ['assets', 'asset', assets.map(({ asset }) => asset)],
    ['assets', 'province', assets.map((asset) => asset.in)],
    ['effects', 'kind of action', bonuses.map(({ action }) => action)],
    ['effects', 'province', bonuses.map((bonus) => bonus.in)],
    ['ancientLines', 'ancient line', regent.ancientLines],
    ['sightings', 'province', regent.sightings.flat()],
    ['stances', 'regent', stances.map(({ by }) => by)],
    ['stances', 'province', stances.map((stance) => stance.in)],
    ['stances', 'kind of action', stances.map(({ against }) => against)],
    ['instructions', 'regent', [...friends, ...enemies]],
    ['instructions', 'province', wants],
    ['instructions', 'order or spell', never],
    ...Object.entries(regent.lines ?? {}).flatMap(([name, line]): Mention[] => [
      [`lines › ${name}`, 'province', 'path' in line ? line.path : [line.at]],
      [`lines › ${name}`, 'spell', 'path' in line ? line.guards.map(({ spell }) => spell) : []],
    ]),
  ]
}

function faultsOfLines(id: string, lines: NonNullable<FullRegent['lines']>): string[] {
  return Object.entries(lines).flatMap(([name, line]) => {
    const place = placeOf(['regents', id, 'lines', name])
    const [parentName, at] = 'path' in line ? [line.joins, line.origin ?? line.path[0]] : [line.line, line.at]
    const strays = 'path' in line ? [at ?? '', ...line.stops].filter((stop) => !line.path.includes(stop)) : []
    if (strays.length > 0) return [`${place}: its path does not pass through "${strays[0]}".`]
    if ('path' in line && new Set(line.path).size < line.path.length)
      return [`${place}: its path enters a province twice.`]
    if (!parentName) return []
    const parent = named(lines, parentName)
    if (parent === line || !parent || !('path' in parent))
      return [`${place}: ${id} has no other line with a path called "${parentName}".`]
    return parent.path.includes(at ?? '') ? [] : [`${place}: the line "${parentName}" does not pass through "${at}".`]
  })
}

function faultsOfSelf({ provinces, regents }: FullScenario): string[] {
  const looped = Object.entries(provinces).filter(
    ([id, { borders, sea = {} }]) => borders.includes(id) || Object.hasOwn(sea, id),
  )
  const vain = Object.entries(regents).filter(([id, { heir, wars }]) => [heir, ...wars].includes(id))
  return [
    ...looped.map(([id]) => `provinces › ${id}: a province cannot be its own neighbour.`),
    ...vain.map(([id]) => `regents › ${id}: a regent cannot be his own heir or enemy.`),
  ]
}

function circlesOfLieges({ regents }: FullScenario): string[] {
  const climbedFrom = new Map<string, string>()
  return Object.keys(regents).flatMap((start) => {
    let id: Name = start
    for (; id && !climbedFrom.has(id); id = named(regents, id)?.liege) climbedFrom.set(id, start)
    return id && climbedFrom.get(id) === start ? [`regents › ${id} › liege: his lieges run in a circle.`] : []
  })
}

/** Everything that the scenario names and does not have. */
export function brokenReferences(scenario: FullScenario, ruleset: Ruleset): string[] {
  const { provinces, regents, ancientLines = {} } = scenario
  const orders = Object.fromEntries(keysOfOrders(ruleset).map((key) => [key, true]))
  const known: Record<Kind, object> = {
    province: provinces,
    regent: regents,
    terrain: ruleset.terrain,
    'type of holding': {
      ...Object.fromEntries(HOLDING_TYPES.map((type) => [type, true])),
      ...ruleset.homebrew.holdings,
    },
    spell: { ...ruleset.spells, ...ruleset.homebrew.spells },
    asset: ruleset.homebrew.assets,
    'kind of unit': { ...ruleset.war.ships, ...ruleset.units },
    'kind of action': orders,
    'order or spell': orders,
    'ancient line': ancientLines,
  }
  const unknown = (place: readonly string[], mentions: readonly Mention[]): string[] =>
    mentions.flatMap(([field, kind, names]) =>
      names
        .filter((name) => typeof name === 'string' && !Object.hasOwn(known[kind], name))
        .map((name) => `${placeOf([...place, field])}: there is no ${kind} "${name}".`),
    )
  return [
    ...Object.entries(provinces).flatMap(([id, province]) => unknown(['provinces', id], mentionsOfProvince(province))),
    ...Object.entries(regents).flatMap(([id, regent]) => unknown(['regents', id], mentionsOfRegent(regent))),
    ...Object.entries(ancientLines).flatMap(([name, { path }]) =>
      unknown(['ancientLines', name], [['path', 'province', path]]),
    ),
    ...Object.entries(regents).flatMap(([id, { lines }]) => faultsOfLines(id, lines ?? {})),
    ...mistakesInHomebrew({ ruleset, provinces: new Set(Object.keys(provinces)) }, ruleset.homebrew).map(
      ({ path, message }) => `${placeOf(['homebrew', ...path])}: ${message}.`,
    ),
    ...faultsOfSelf(scenario),
    ...circlesOfLieges(scenario),
  ]
}
