import { commandSchemas } from '@leyline/campaign'
import { scenarioOf, type Scenario } from '@leyline/campaign/scenario'
import type { Chance } from '@leyline/bots'
import { REFEREE } from '@leyline/rules/kernel'
import type { Campaign, Move } from './campaign.ts'

type Patcher = (
  world: Scenario,
  chance: Chance,
  at: { land: string; other: string; regent: string },
) => object | undefined

function freshId(table: object, stem: string): string {
  return `${stem}${Object.keys(table).length}`
}

/** Takes a regent's name out of everything that a scenario says. */
function withoutRegent({ provinces, regents }: Scenario, gone: string): object {
  const lands = Object.entries(provinces).map(([id, land]) => [
    id,
    {
      ...Object.fromEntries(
        ['ruler', 'occupier', 'besieger', 'blockader'].flatMap((key) => (land[key] === gone ? [[key, null]] : [])),
      ),
      holdings: Object.fromEntries(Object.keys(land.holdings ?? {}).map((type) => [type, { [gone]: null }])),
      routes: land.routes?.filter(({ regent }) => regent !== gone) ?? null,
    },
  ])
  const others = Object.entries(regents).map(([id, { liege, heir, stances }]) => [
    id,
    {
      ...(liege === gone && { liege: null }),
      ...(heir === gone && { heir: null }),
      stances: stances?.filter(({ by }) => by !== gone) ?? null,
    },
  ])
  return { provinces: Object.fromEntries(lands), regents: { ...Object.fromEntries(others), [gone]: null } }
}

function withoutProvince({ provinces, regents }: Scenario, gone: string): object {
  const lands = Object.entries(provinces).map(([id, { routes = [] }]) => [
    id,
    { routes: routes.filter(({ to }) => to !== gone) },
  ])
  const lords = Object.entries(regents).map(([id, { units = [], stances = [] }]) => [
    id,
    { units: units.filter((unit) => unit.in !== gone), stances: stances.filter((stance) => stance.in !== gone) },
  ])
  return { provinces: { ...Object.fromEntries(lands), [gone]: null }, regents: Object.fromEntries(lords) }
}

/** Each changes nothing but secrets of the regent that it is aimed at. */
export const SECRET_PATCHERS: Patcher[] = [
  (_, chance, { regent }) => ({
    regents: { [regent]: { rp: chance.between(0, 60), gb: chance.between(0, 40), coin: 5 } },
  }),
  (_, __, { regent }) => ({ regents: { [regent]: { lieutenants: ['Osric'], items: ['a-key'], spells: ['scry'] } } }),
  (_, __, { regent }) => ({ regents: { [regent]: { court: 'fine', taxes: 'light', claims: true, notes: 'A spy.' } } }),
  (_, __, { regent, land }) => ({ regents: { [regent]: { stances: [{ side: 'oppose', in: land, rp: 2 }] } } }),
  ({ provinces }, _, { regent, land }) => {
    const path = [land, ...(provinces[land]!.borders ?? []).slice(0, 1)]
    return { regents: { [regent]: { lines: { Laid: { path } }, sightings: [path] } }, ancientLines: { Old: { path } } }
  },
]

const PATCHERS: Patcher[] = [
  ...SECRET_PATCHERS,
  ({ regents }, _, { land, regent }) => {
    const id = freshId(regents, 'newcomer')
    const holdings = { guild: { [id]: 0 } }
    return { regents: { [id]: { liege: regent, bot: 'builder' } }, provinces: { [land]: { holdings } } }
  },
  ({ provinces }, _, { land, regent }) => ({
    provinces: { [freshId(provinces, 'Newland')]: { level: 1, magic: 4, ruler: regent, borders: [land] } },
  }),
  (_, chance, { land, regent }) => ({
    name: `The year ${chance.between(1, 99)}`,
    provinces: { [land]: { name: `Land ${chance.between(1, 999)}`, loyalty: 'poor' } },
    regents: { [regent]: { name: `Lord ${chance.between(1, 999)}`, bloodline: chance.between(8, 20) } },
  }),
  ({ provinces }, _, { land, other }) => ({
    provinces: { [land]: { borders: [...(provinces[land]!.borders ?? []).slice(1), other] } },
  }),
  ({ regents }, _, { land, regent }) => ({
    regents: { [regent]: { gb: 0, rp: 0, units: regents[regent]!.units?.map((unit) => ({ ...unit, in: land })) } },
  }),
  // Leaves no regent the means for what they have ordered.
  ({ regents }) => ({ regents: Object.fromEntries(Object.keys(regents).map((id) => [id, { gb: 0 }])) }),
  (_, chance, { land, regent }) => ({
    provinces: { [land]: { holdings: { source: { [regent]: chance.pick([null, 1]) } } } },
  }),
  (_, chance) => ({
    options: chance.pick([
      { sources: chance.pick(['public', 'hidden']) },
      { armies: chance.pick(['public', 'hidden']) },
      { war: chance.pick(['simple', 'full']) },
      { bidding: chance.pick(['sealed', 'declared']) },
      { review: chance.happens(0.5) },
    ]),
  }),
  (world, _, { regent }) => (world.regents[regent]!.bot ? withoutRegent(world, regent) : undefined),
  (world, _, { land }) => withoutProvince(world, land),
]

export function amendmentOf(world: Scenario, chance: Chance, patchers = PATCHERS, regent?: string): Move | undefined {
  const [land, other] = chance.shuffled(Object.keys(world.provinces))
  regent ??= chance.pick(Object.keys(world.regents))!
  const patch = chance.pick(patchers)!(world, chance, { land: land!, other: other!, regent })
  const ruling = { do: 'amend-world', patch: JSON.parse(JSON.stringify(patch ?? {})), reason: 'The old map was wrong.' }
  return patch && { viewer: REFEREE, command: commandSchemas.ruling.parse({ type: 'ruling', ruling }) }
}

export function randomWorldAmendment({ game }: Campaign, chance: Chance): Move | undefined {
  return amendmentOf(scenarioOf(game.state, REFEREE), chance)
}
