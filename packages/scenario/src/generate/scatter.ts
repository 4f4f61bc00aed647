import {
  bordersIn,
  holdingsOf,
  powersIn,
  writtenHoldings,
  type Scenario,
  type ScenarioProvince,
  type ScenarioRegent,
} from '@leyline/campaign/scenario'
import { named } from '@leyline/rules/kernel'
import { DEFAULT_RULESET } from '@leyline/rules/ruleset'
import { levelsOf, type BuiltInHolding, type Holding, type HoldingType } from '@leyline/rules/world'
import { sum } from 'd3-array'
import { uniqueNamer } from '../import/names.ts'
import type { Coordinates } from '../maps/plane.ts'
import { seededRandom, pick, shuffled, type Random } from './random.ts'
import { partsOf, realmsOf } from './territories.ts'
import { namerOf, TONGUES } from './tongues.ts'

export const PROVINCES_TO_A_REALM = 7
/** Each new temple, guild and wizard has about this many provinces to work in. */
const PROVINCES_TO_A_POWER = 12
/** The share of the free levels that is dealt out, which leaves room to grow. */
const FILL = 0.7
const STARTING_SPELLS = ['alchemy', 'scry', 'demagogue', 'dispel-realm-magic']

interface Plot {
  readonly id: string
  readonly at: Coordinates
  readonly province: ScenarioProvince
  readonly holdings: Holding[]
}

/** The scenario as it is being filled. */
interface Field {
  readonly random: Random
  readonly plots: readonly Plot[]
  readonly neighboursOf: (plot: Plot) => Plot[]
  readonly word: () => string
  /** Adds a regent, and gives his id. */
  readonly enrol: (word: string, regent: ScenarioRegent) => string
}

const known = (spells: readonly string[]): string[] => spells.filter((spell) => named(DEFAULT_RULESET.spells, spell))

const POWERS: Record<Exclude<BuiltInHolding, 'law'>, (random: Random, word: string) => ScenarioRegent> = {
  temple: (random, word) => ({
    name: `${pick(random, ['Temple', 'Order', 'Faith', 'Shrine'])} of ${word}`,
    caster: { kind: 'divine', level: 5 },
    spells: known(['bless-land']),
  }),
  guild: (random, word) => ({
    name: `${word} ${pick(random, ['Company', 'League', 'Traders', 'Exchange'])}`,
    thief: true,
  }),
  source: (random, word) => ({
    name: `${word} the ${pick(random, ['Grey', 'Veiled', 'Wise', 'Pale', 'Unsleeping'])}`,
    caster: { kind: 'arcane', level: 5 },
    spells: known(STARTING_SPELLS),
  }),
}

function roomIn({ province, holdings }: Plot, type: HoldingType): number {
  const limit = (type === 'source' ? province.magic : province.level) ?? 0
  return Math.max(0, limit - levelsOf(holdings.filter((holding) => holding.type === type)))
}

function settle(plot: Plot, type: HoldingType, regent: string, level: number): void {
  if (plot.holdings.some((holding) => holding.type === type && holding.regent === regent)) return
  plot.holdings.push({ type, regent, level, contested: false, fortified: 0 })
}

/** Deals exactly `quota` levels over a territory, in proportion to each plot's room. */
function deal(plots: readonly Plot[], type: HoldingType, regent: string, quota: number): void {
  let [room, owed] = [sum(plots, (plot) => roomIn(plot, type)), quota]
  for (const plot of plots) {
    const here = roomIn(plot, type)
    const level = Math.ceil((owed * here) / room)
    if (level > 0) settle(plot, type, regent, level)
    owed -= level
    room -= here
  }
}

/** Every new regent of a type gets the same number of levels, and a foothold in a rival's territory. */
function scatterPower({ random, plots, neighboursOf, word, enrol }: Field, type: keyof typeof POWERS): void {
  const open = plots.filter((plot) => roomIn(plot, type) > 0)
  if (open.length === 0) return
  const count = Math.min(open.length, Math.max(2, Math.round(plots.length / PROVINCES_TO_A_POWER)))
  const territories = partsOf(random, open, count, (plot) => roomIn(plot, type))
  const rooms = territories.map((territory) => sum(territory, (plot) => roomIn(plot, type)))
  const quota = Math.min(...rooms, Math.ceil((sum(rooms) / count) * FILL))
  for (const territory of territories) {
    const name = word()
    const regent = enrol(name, POWERS[type](random, name))
    deal(shuffled(random, territory), type, regent, quota)
    const own = new Set(territory)
    const abroad = territory.flatMap(neighboursOf).filter((plot) => !own.has(plot))
    if (abroad.length > 0) settle(pick(random, abroad), type, regent, 0)
  }
}

function foundRealms({ random, plots, neighboursOf, word, enrol }: Field): void {
  const count = Math.min(plots.length, Math.max(2, Math.round(plots.length / PROVINCES_TO_A_REALM)))
  for (const realm of realmsOf(random, plots, count, neighboursOf)) {
    const name = word()
    const ruler = enrol(name, { name })
    for (const { province } of realm) Object.assign(province, { ruler, realm: province.realm ?? name })
  }
}

/**
 * Makes a bare map playable: rulers if it has none, law for them, and temples, guilds and wizards if it has none of those.
 * The same seed gives the same result, and no limit is broken that was not already.
 */
export function scatterHoldings(scenario: Scenario, seed: string): Scenario {
  const random = seededRandom(`holdings ${seed}`)
  const entries = Object.entries(scenario.provinces)
  if (entries.length === 0) return scenario
  const plots = entries.map(([id, province], index): Plot => ({
    id,
    at: province.at ?? [index, 0],
    province: { ...province },
    holdings: holdingsOf(province),
  }))
  const byId = new Map(plots.map((plot) => [plot.id, plot]))
  const bordersOf = bordersIn(scenario.provinces)
  const regents = new Map(Object.entries(scenario.regents))
  const [namer, freeId] = [namerOf(random, [...regents.keys(), ...byId.keys()]), uniqueNamer(regents.keys())]
  const field: Field = {
    random,
    plots,
    neighboursOf: ({ id }) => bordersOf(id).flatMap((other) => byId.get(other) ?? []),
    word: () => namer.word(pick(random, TONGUES)),
    enrol: (word, regent) => {
      const id = freeId(word.toLowerCase())
      regents.set(id, { bloodline: 10, rp: 0, gb: 10, ...regent })
      return id
    },
  }
  const isHeld = (plot: Plot, type: HoldingType): boolean => plot.holdings.some((holding) => holding.type === type)
  if (!plots.some(({ province }) => province.ruler)) foundRealms(field)
  for (const plot of plots) {
    const { ruler, level = 0 } = plot.province
    if (ruler && level > 0 && !isHeld(plot, 'law')) settle(plot, 'law', ruler, Math.round(level * FILL))
  }
  for (const type of ['temple', 'guild', 'source'] as const)
    if (!plots.some((plot) => isHeld(plot, type))) scatterPower(field, type)

  const provinces = Object.fromEntries(
    plots.map(({ id, province, holdings }) => [id, { ...province, holdings: writtenHoldings(holdings) }]),
  )
  const [before, after] = [powersIn(scenario.provinces), powersIn(provinces)]
  const enriched = (id: string, regent: ScenarioRegent): ScenarioRegent =>
    regent.rp === undefined ? regent : { ...regent, rp: regent.rp + (after.get(id) ?? 0) - (before.get(id) ?? 0) }
  return {
    ...scenario,
    provinces,
    regents: Object.fromEntries([...regents].map(([id, regent]) => [id, enriched(id, regent)])),
  }
}
