import { provincesSeenBy } from '../features/holdings/hidden-sources.ts'
import { compareBorders } from '../features/ley/finding.ts'
import { accessOf } from '../features/ley/network.ts'
import { leyUpkeepOf } from '../features/ley/upkeep.ts'
import { longDateName } from '../kernel/calendar.ts'
import { decimalGold } from '../kernel/gold.ts'
import { compareIds, type Viewer } from '../kernel/ids.ts'
import { DOMAIN_ATTRIBUTES } from '../world/attributes/domain.ts'
import { PROVINCE_ATTRIBUTES } from '../world/attributes/province.ts'
import { REGENT_ATTRIBUTES } from '../world/attributes/regent.ts'
import { attributesOf } from '../world/attributes/values.ts'
import { isCursed } from '../world/domain.ts'
import { regentsSeenBy } from '../world/hidden-armies.ts'
import { isSpan, stateOfLine, type Line } from '../world/line.ts'
import { powerOf } from '../world/power.ts'
import { typesAmong, type Holding, type Province } from '../world/province.ts'
import type { Regent } from '../world/regent.ts'
import { Sight } from '../world/sight.ts'
import { provinceIn, type WorldState } from '../world/state.ts'
import { isVeteran } from '../world/unit.ts'
import type {
  ByHolding,
  LineSummary,
  ProvinceSummary,
  RegentSummary,
  SecretsSummary,
  WorldSummary,
} from './summary-schema.ts'

function sortedMap<T>(entries: Iterable<readonly [string, T]>): Record<string, T> {
  return Object.fromEntries([...entries].sort(([a], [b]) => compareIds(a, b)))
}

/** By type and then by regent, leaving out whatever gives nothing. */
function byType<T>(holdings: readonly Holding[], fact: (holding: Holding) => T | undefined): ByHolding<T> {
  return Object.fromEntries(
    typesAmong(holdings).flatMap((type) => {
      const facts = holdings.flatMap((holding): [string, T][] => {
        const value = holding.type === type ? fact(holding) : undefined
        return value === undefined ? [] : [[holding.regent, value]]
      })
      return facts.length > 0 ? [[type, sortedMap(facts)]] : []
    }),
  )
}

function provinceFacts(province: Province): ProvinceSummary {
  return {
    name: province.name,
    ...attributesOf(PROVINCE_ATTRIBUTES, province),
    routes: province.routes,
    holdings: byType(province.holdings, (holding) => holding.level),
    contested: byType(province.holdings, ({ contested }) => contested || undefined),
    fortified: byType(province.holdings, ({ fortified }) => fortified || undefined),
    spells: province.enchantments.map(({ spell }) => spell),
  }
}

function lineFacts(line: Line, lines: readonly Line[]): LineSummary {
  const state = stateOfLine(line, lines)
  if (!isSpan(line)) return { line: line.line, at: line.at, state }
  return { path: line.path, state, joins: line.joins, guards: line.guards.map(({ spell }) => spell) }
}

function secretFacts(sight: Sight): SecretsSummary {
  const { rp, items, spells, lieutenants, stances, lent, lines, ...domain } = sight.domain
  return {
    ...attributesOf(DOMAIN_ATTRIBUTES, domain),
    ...{ rp, items, spells, lieutenants, stances, lent },
    assets: domain.assets,
    routes: domain.routes,
    armyStances: domain.armyStances,
    commanders: domain.commanders,
    armiesSeen: domain.armiesSeen,
    effects: domain.effects,
    gb: decimalGold(domain.gb),
    cursed: isCursed(sight.domain),
    tax: domain.taxes.everywhere,
    troubles: domain.troubles.map(({ event }) => event),
    matters: domain.matters.map(({ kind }) => kind),
    treaties: Object.fromEntries(domain.treaties.map(({ title, status }) => [title, status])),
    works: domain.works.map((work) => ({ ...work, remaining: decimalGold(work.remaining) })),
    reports: domain.reports.map((report) => ('gb' in report ? { ...report, gb: decimalGold(report.gb) } : report)),
    lines: Object.fromEntries(lines.map((line) => [line.name, lineFacts(line, lines)])),
    ancientLines: Object.fromEntries(domain.ancientLines.map(({ name, path }) => [name, { path }])),
    leyUpkeep: leyUpkeepOf(sight),
    access: sortedMap(accessOf(sight)),
    sightings: domain.sightings.map(({ between }) => between).sort(compareBorders),
  }
}

function regentFacts(state: WorldState, regent: Regent): RegentSummary {
  const { id, name, caster, dead, bot, wars } = regent
  // A viewer's state holds no rival's hidden source, so none is counted here.
  const lands = (state.presence.get(id) ?? []).map((land) => provinceIn(state, land))
  return {
    ...{ name, caster, dead, bot, wars },
    ...attributesOf(REGENT_ATTRIBUTES, regent),
    minded: state.clock.minded.includes(id),
    power: powerOf(lands, id),
    ready: !dead && !state.waiting.has(id),
    units: Object.fromEntries(
      regent.units.map((unit) => {
        const { kind, in: place, health, army, wins, aboard } = unit
        const experience = wins ? { wins, veteran: isVeteran(state.ruleset, unit) } : {}
        return [unit.id, { kind, in: place, health, ...(army && { army }), ...experience, ...(aboard && { aboard }) }]
      }),
    ),
    ...(state.domains.has(id) && secretFacts(new Sight(state, id))),
  }
}

export function summariseWorld(state: WorldState, viewer: Viewer): WorldSummary {
  return {
    name: state.name,
    ...state.now,
    date: longDateName(state.now, state.calendar),
    epoch: state.epoch,
    ended: state.ended,
    deadline: state.clock.deadline && new Date(state.clock.deadline.at).toISOString(),
    paused: state.clock.pausedAt !== null,
    reviewing: state.review.isOpen && !state.ended,
    provinces: Object.fromEntries(
      provincesSeenBy(state, viewer).map((province) => [province.id, provinceFacts(province)]),
    ),
    regents: Object.fromEntries(regentsSeenBy(state, viewer).map((regent) => [regent.id, regentFacts(state, regent)])),
  }
}
