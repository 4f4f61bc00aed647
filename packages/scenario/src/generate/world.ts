import { parsed, type Scenario, type ScenarioProvince, type ScenarioRegent } from '@leyline/campaign/scenario'
import type { Terrain } from '@leyline/rules/attributes'
import { editionOf, editionSchema } from '@leyline/rules/editions'
import { DEFAULT_RULESET, figuresOfTerrain } from '@leyline/rules/ruleset'
import { z } from 'zod'
import { MAX_PROVINCES } from '../limits.ts'
import { contactsOf } from '../maps/contacts.ts'
import { crossingsOf } from '../maps/crossings.ts'
import { magicOf } from '../maps/estimates.ts'
import { centreOf } from '../maps/finding.ts'
import { rounded, tidied, usualMilesBetween, type Coordinates } from '../maps/plane.ts'
import { landmassOf, type Tract } from './landmass.ts'
import { pick, seededRandom, shuffled, type Random } from './random.ts'
import { PROVINCES_TO_A_REALM, scatterHoldings } from './scatter.ts'
import { partsOf, realmsOf } from './territories.ts'
import { namerOf, TONGUES } from './tongues.ts'

const TITLES = ['Duke', 'Duchess', 'Count', 'Countess', 'Prince', 'Princess', 'Margrave', 'Baroness', 'Warden', 'Thane']
/** How much each kind of land draws settlers, where that is not 3. */
const SETTLED: Partial<Record<Terrain, number>> = {
  plains: 5,
  hills: 4,
  'ancient-forest': 1,
  swamp: 2,
  desert: 2,
  tundra: 1,
  glacier: 1,
}
const CAPITAL_APPEAL = 3
const MEAN_LEVEL = 3

export const worldPlanSchema = z
  .object({
    seed: z.string(),
    provinces: z.int().min(4).max(MAX_PROVINCES),
    realms: z.int().min(1).optional(),
    edition: editionSchema.optional(),
  })
  .refine(({ provinces, realms = 1 }) => realms <= provinces, {
    path: ['realms'],
    message: 'There cannot be more realms than provinces',
  })

export type WorldPlan = z.input<typeof worldPlanSchema>

interface Site extends Tract {
  readonly at: Coordinates
  readonly neighbours: Site[]
  readonly crossings: [Site, number][]
}

function sitesOf(random: Random, count: number): Site[] {
  const sites = landmassOf(random, count).map((tract): Site => ({
    ...tract,
    at: rounded(centreOf([tract.ring])),
    neighbours: [],
    crossings: [],
  }))
  const land = sites.map(({ ring }) => [ring])
  const { seams, coast } = contactsOf(land)
  const borders = seams.map(([a, b]) => [a, b] as const)
  for (const [a, b] of borders) {
    if (!sites[a] || !sites[b]) continue
    sites[a].neighbours.push(sites[b])
    sites[b].neighbours.push(sites[a])
  }
  const crossings = crossingsOf({ land, provinces: count, coast, borders, milesBetween: usualMilesBetween })
  for (const [a, b, miles] of crossings) if (sites[b]) sites[a]?.crossings.push([sites[b], miles])
  return sites
}

/** A realm's levels, dealt one at a time to where they are most wanted, so that every realm has the same total if its land allows. */
function levelsOf(sites: readonly Site[], total: number): number[] {
  const plots = sites.map(({ terrain, fertility }, index) => ({
    level: 1,
    highest: figuresOfTerrain(DEFAULT_RULESET, terrain).highestLevel,
    appeal: (0.2 + fertility) * (SETTLED[terrain] ?? 3) + (index === 0 ? CAPITAL_APPEAL : 0),
  }))
  const claims = plots.flatMap((plot) =>
    Array.from({ length: plot.highest - 1 }, (_, above) => ({ plot, urgency: plot.appeal / (above + 2) })),
  )
  const granted = claims.sort((a, b) => b.urgency - a.urgency).slice(0, Math.max(0, total - plots.length))
  for (const { plot } of granted) plot.level++
  return plots.map(({ level }) => level)
}

function figuresOf({ terrain }: Site, level: number, isCapital: boolean): ScenarioProvince {
  return { level, magic: magicOf(level, terrain), terrain, ...(isCapital && { castle: 1, road: true }) }
}

function underEdition(world: Scenario, edition: string): Scenario {
  const regents = Object.entries(world.regents).map(([id, regent]): [string, ScenarioRegent] => {
    const caster = regent.caster ? { level: 1, ...regent.caster } : null
    return [id, { ...regent, ...editionOf({ edition }).usualFor({ caster, thief: regent.thief === true }) }]
  })
  return { ...world, edition, regents: Object.fromEntries(regents) }
}

/** A whole playable world. The same plan always gives the same one. */
export function generateWorld(plan: WorldPlan): Scenario {
  const {
    seed,
    edition,
    provinces: count,
    realms: wanted = Math.max(2, Math.round(count / PROVINCES_TO_A_REALM)),
  } = parsed(worldPlanSchema, plan)
  const random = seededRandom(`world ${seed}`)
  const namer = namerOf(random)
  const realms = realmsOf(random, sitesOf(random, count), wanted, ({ neighbours }) => neighbours).map((sites) => ({
    sites,
    at: sites[0]?.at ?? [0, 0],
  }))
  const tongues = shuffled(random, TONGUES)
  const peoples = partsOf(random, realms, Math.min(tongues.length, Math.ceil(wanted / 2)), () => 1)
  const lands = peoples.flatMap((people, index) => {
    const tongue = tongues[index] ?? TONGUES[0]
    return people.map(({ sites }) => ({
      realm: namer.word(tongue),
      levels: levelsOf(sites, Math.round((MEAN_LEVEL * count) / wanted)),
      sites: sites.map((site) => ({ site, id: namer.place(tongue, site.terrain) })),
    }))
  })
  const ids = new Map(lands.flatMap(({ sites }) => sites.map(({ site, id }) => [site, id])))
  const idOf = (site: Site): string => ids.get(site) ?? ''
  const provinces = lands.flatMap(({ realm, levels, sites }) =>
    sites.map(({ site, id }, index): [string, ScenarioProvince] => [
      id,
      {
        ...figuresOf(site, levels[index] ?? 1, index === 0),
        realm,
        ruler: realm.toLowerCase(),
        borders: site.neighbours.map(idOf).sort(),
        ...(site.crossings.length > 0 && {
          sea: Object.fromEntries(site.crossings.map(([to, miles]) => [idOf(to), miles])),
        }),
        at: site.at,
        shape: tidied([site.ring]),
      },
    ]),
  )
  const regents = lands.map(({ realm, sites }): [string, ScenarioRegent] => {
    const units = sites.slice(0, 1).flatMap(({ id }) => ['infantry', 'archers'].map((kind) => ({ kind, in: id })))
    return [realm.toLowerCase(), { name: `${pick(random, TITLES)} of ${realm}`, bloodline: 12, gb: 10, units }]
  })
  const name = namer.word(pick(random, TONGUES))
  const world = scatterHoldings(
    { name, provinces: Object.fromEntries(provinces), regents: Object.fromEntries(regents) },
    seed,
  )
  return edition === undefined ? world : underEdition(world, edition)
}
