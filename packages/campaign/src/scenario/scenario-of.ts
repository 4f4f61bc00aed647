import {
  DOMAIN_ATTRIBUTES,
  notableAttributesOf,
  PROVINCE_ATTRIBUTES,
  REGENT_ATTRIBUTES,
} from '@leyline/rules/attributes'
import { STOPPED_CLOCK, withZoneName } from '@leyline/rules/clock'
import { DEFAULT_EDITION } from '@leyline/rules/editions'
import type { Instructions } from '@leyline/rules/hand'
import { withoutHomebrew, type WrittenHomebrew } from '@leyline/rules/homebrew'
import { decimalGold, isMapping, named, REFEREE, type Viewer } from '@leyline/rules/kernel'
import { isSpan, type Line } from '@leyline/rules/ley'
import { defaultRulesetOf } from '@leyline/rules/ruleset'
import type { Subject } from '@leyline/rules/story'
import { FULL_HEALTH, regentsSeenBy } from '@leyline/rules/war'
import { type Domain, type Province, provincesSeenBy, type Regent, type Standing } from '@leyline/rules/world'
import type { State } from '@leyline/scenes'
import { writtenStage } from './characters.ts'
import { writtenHoldings } from './provinces.ts'
import type { Scenario, ScenarioLine, ScenarioProvince, ScenarioRegent } from './schema.ts'
import { writtenPage, type WrittenPage, writtenStory } from './story.ts'

/** Leaves out what a scenario takes for granted: nothing, no, and an empty list or map. */
function brief<T extends object>(fields: T): Partial<T> {
  const isEmpty = (value: unknown): boolean =>
    value === null ||
    value === undefined ||
    value === false ||
    (typeof value === 'object' && Object.keys(value).length === 0)
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value))) as Partial<T>
}

type PageOf = (about: Subject) => WrittenPage

function provinceOf(province: Province, pageOf: PageOf): ScenarioProvince {
  const { id, name, level, magic, at, shape } = province
  const structures = brief<ScenarioProvince>({
    ...pageOf({ kind: 'province', in: province.id }),
    holdings: writtenHoldings(
      province.holdings.map((holding) => ({ ...holding, ...pageOf({ kind: 'holding', in: province.id, ...holding }) })),
    ),
    routes: [...province.routes],
    enchantments: [...province.enchantments],
    borders: [...province.borders],
    sea: Object.fromEntries(province.sea.map(({ to, miles }) => [to, miles])),
    at: at && [...at],
    shape: shape?.map((ring) => ring.map((point) => [...point])),
  })
  return {
    ...(name !== id && { name }),
    level,
    magic,
    ...notableAttributesOf(PROVINCE_ATTRIBUTES, province),
    ...structures,
  }
}

function lineOf(line: Line, all: readonly Line[]): ScenarioLine {
  const idle = line.active ? {} : { active: false }
  if (!isSpan(line)) return { line: line.line, at: line.at, ...idle }
  const { path, origin, stops, deactivatedUntil, guards } = line
  const joins = all.find((other) => other.name === line.joins && isSpan(other) && other.path.includes(origin))?.name
  const details = {
    origin: origin === path[0] ? undefined : origin,
    stops: [...stops],
    joins,
    deactivatedUntil,
    guards: [...guards],
  }
  return { path: [...path], ...brief(details), ...idle }
}

function standingOf<T>({ everywhere, except }: Standing<T>): T | { everywhere: T; except: Record<string, T> } {
  return except.length === 0
    ? everywhere
    : { everywhere, except: Object.fromEntries(except.map((exception) => [exception.in, exception.value])) }
}

function writtenInstructions({
  friends,
  enemies,
  wants,
  never,
  ...rest
}: Instructions): ScenarioRegent['instructions'] {
  return { ...brief({ friends: [...friends], enemies: [...enemies], wants: [...wants], never: [...never] }), ...rest }
}

function secretsOf(domain: Domain, turn: number): ScenarioRegent {
  const { rp, lines } = domain
  const borders = new Map(domain.sightings.map(({ between }) => [JSON.stringify(between), between]))
  const structures = brief<ScenarioRegent>({
    taxes: standingOf(domain.taxes),
    claims: standingOf(domain.claims),
    lieutenants: [...domain.lieutenants],
    commanders: [...domain.commanders],
    items: [...domain.items],
    spells: [...domain.spells],
    assets: [...domain.assets],
    effects: domain.effects.map(({ until, ...effect }) => ({
      ...effect,
      ...(until !== null && { turns: Math.max(1, until - turn + 1) }),
    })),
    lines: Object.fromEntries(lines.map((line) => [line.name, lineOf(line, lines)])),
    ancientLines: domain.ancientLines.map(({ name }) => name),
    sightings: [...borders.values()].map((border) => [...border]),
    stances: [...domain.stances],
    instructions: domain.instructions && writtenInstructions(domain.instructions),
  })
  return { rp, ...notableAttributesOf(DOMAIN_ATTRIBUTES, domain), gb: decimalGold(domain.gb), ...structures }
}

function regentOf(regent: Regent, domain: Domain | undefined, pageOf: PageOf, turn: number): ScenarioRegent {
  const { name, caster, dead, bot, wars, units } = regent
  const structures = brief<ScenarioRegent>({
    ...pageOf({ kind: 'regent', regent: regent.id }),
    domain: pageOf({ kind: 'domain', regent: regent.id }),
    caster,
    dead,
    bot,
    wars: [...wars],
    units: units.map(({ id, kind, in: place, health, blessed, charms, until, army, wins }) => ({
      kind,
      in: place,
      ...brief({
        health: health < FULL_HEALTH ? health : undefined,
        blessed,
        charms: charms && [...charms],
        until,
        army,
        wins: wins === 0 ? undefined : wins,
      }),
      ...pageOf({ kind: 'unit', regent: regent.id, unit: id }),
    })),
  })
  return {
    name,
    ...notableAttributesOf(REGENT_ATTRIBUTES, regent),
    ...structures,
    ...(domain && secretsOf(domain, turn)),
  }
}

/** The part of `value` that differs from `base`. */
function changesIn(value: object, base: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, own]: [string, unknown]): [string, unknown][] => {
      const usual = named(base, key)
      if (!isMapping(own) || !isMapping(usual)) return JSON.stringify(own) === JSON.stringify(usual) ? [] : [[key, own]]
      const changes = changesIn(own, usual)
      return Object.keys(changes).length > 0 ? [[key, changes]] : []
    }),
  )
}

/** The present state of a campaign, as far as the viewer may see it, as a scenario that starts there. */
export function scenarioOf(state: State, viewer: Viewer): Scenario {
  const { turn, phase } = state.now
  const start = phase === 'dissipation' ? ({ turn: turn + 1, phase: 'maintenance' } as const) : { turn, phase }
  const { edition } = state.ruleset
  const domainOf = (id: string): Domain | undefined =>
    viewer === REFEREE || viewer === id ? state.domains.get(id) : undefined
  const ancientLines = viewer === REFEREE ? state.ancientLines : (domainOf(viewer)?.ancientLines ?? [])
  const pageOf: PageOf = (about) => writtenPage(state, viewer, about)
  const clock = { ...state.clock.settings, deadline: withZoneName(state.clock.settings.deadline) }
  return {
    name: state.name,
    ...(edition !== DEFAULT_EDITION.id && { edition }),
    start,
    options: state.options,
    ...brief({ clock: changesIn(clock, { ...STOPPED_CLOCK.settings }) }),
    ...brief({ ruleset: changesIn(withoutHomebrew(state.ruleset), { ...defaultRulesetOf(state.ruleset) }) }),
    ...brief({ homebrew: brief(state.ruleset.homebrew) as WrittenHomebrew }),
    provinces: Object.fromEntries(
      provincesSeenBy(state, viewer).map((province) => [province.id, provinceOf(province, pageOf)]),
    ),
    regents: Object.fromEntries(
      regentsSeenBy(state, viewer).map((regent) => [
        regent.id,
        regentOf(regent, domainOf(regent.id), pageOf, start.turn),
      ]),
    ),
    ...writtenStage(state.stage),
    ...writtenStory(state),
    ...brief({ ancientLines: Object.fromEntries(ancientLines.map(({ name, path }) => [name, { path: [...path] }])) }),
  }
}
