import { Chance } from '@leyline/bots'
import { commandSchemas } from '@leyline/campaign'
import { keyedDice } from '@leyline/rules/dice'
import { isRefusal, REFEREE } from '@leyline/rules/kernel'
import type { Order } from '@leyline/rules/orders'
import { STANCES } from '@leyline/rules/war'
import { Sight } from '@leyline/rules/world'
import { readScenario } from '@leyline/scenario'
import { openStep } from '@leyline/turn'
import { foundCampaign, play, tryMove, type Campaign } from './campaign.ts'

export const LORDS = ['ash', 'birch', 'cedar', 'deal']
const TROOPS = ['infantry', 'archers', 'cavalry', 'knights', 'scouts', 'pikes']
const SHIPS = ['caravel', 'roundship', 'galleon']
const SIDE = 4

/** Two shores of two rows each, a strait between them that one bridge crosses, and two alliances at war. */
function shores(chance: Chance, options: object, edition?: string) {
  const idOf = (row: number, column: number) => `P${row}${column}`
  const cells = Array.from({ length: SIDE * SIDE }, (_, at) => [Math.floor(at / SIDE), at % SIDE] as const)
  const rulerOf = (row: number, column: number) => LORDS[2 * Number(row > 1) + Number(column > 1)]!
  const provinces = cells.map(([row, column]) => [
    idOf(row, column),
    {
      level: 4,
      ruler: rulerOf(row, column),
      terrain: chance.pick(['plains', 'plains', 'hills', 'mountains']),
      road: chance.happens(0.4),
      castle: chance.happens(0.15) ? 2 : 0,
      borders: [
        ...(column > 0 ? [idOf(row, column - 1)] : []),
        ...(row % 2 === 1 || (row === 2 && column === 0) ? [idOf(row - 1, column)] : []),
      ],
      sea: row === 2 && column > 0 ? { [idOf(1, column)]: 70, [idOf(1, column - 1)]: 30 } : {},
    },
  ])
  const regents = LORDS.map((id, place) => {
    const own = cells.filter((cell) => rulerOf(...cell) === id)
    const port = idOf(...own.findLast(([row]) => row === 1 || row === 2)!)
    const units = [
      ...Array.from({ length: 7 }, () => ({
        kind: chance.pick(TROOPS),
        in: chance.happens(0.4) ? port : idOf(...chance.pick(own)!),
      })),
      ...Array.from({ length: 3 }, () => ({ kind: chance.pick(SHIPS), in: port })),
    ]
    return [id, { gb: 400, units, lieutenants: ['Osric'], wars: place < 2 ? LORDS.slice(2) : [] }]
  })
  const world = { provinces: Object.fromEntries(provinces), regents: Object.fromEntries(regents) }
  return readScenario({ ...world, edition, options, start: { turn: 1, phase: 'round-1' } }).setup
}

/** An order for some of a regent's units. Many are refused. */
export function randomWarOrder(sight: Sight, chance: Chance): Order {
  const anywhere = () => chance.pick(sight.provinceIds())!
  const from = chance.pick(sight.me.units)?.in ?? anywhere()
  const some = sight.me.units.filter((unit) => unit.in === from && chance.happens(0.7)).map(({ id }) => id)
  const units = chance.happens(0.3) && some.length > 0 ? { units: some } : {}
  const { borders, sea } = sight.province(from)
  const march = { do: 'move-troops', from, to: anywhere(), ...units }
  return chance.pick<Order>([
    march,
    march,
    { ...march, to: chance.pick(sea)?.to ?? anywhere() },
    { ...march, via: [anywhere()] },
    {
      do: 'army-stance',
      in: from,
      stance: chance.pick(STANCES),
      ratio: 1,
      guard: [...borders, ...sea.map(({ to }) => to)],
      ...units,
    },
    { do: 'form-army', in: from, name: 'The Host', commander: chance.pick([sight.me.id, 'Osric']), ...units },
    { do: 'muster', in: chance.pick(sight.realm())?.id ?? from, unit: chance.pick([...TROOPS, ...SHIPS]) },
    { do: 'espionage', in: anywhere(), subject: 'armies', rp: 5 },
  ])!
}

function withAlliance(campaign: Campaign, from: string, to: string): Campaign {
  const offer = commandSchemas.offer.parse({ type: 'offer', to, title: 'Brothers in arms', alliance: true })
  const offered = play(campaign, { viewer: from, command: offer })
  return play(offered, { viewer: to, command: { type: 'treaty', act: 'sign', from, to, number: 1 } })
}

/** Nothing but war, for so many phases. */
export function randomWar(seed: string, options: object, phases: number, edition?: string): Campaign {
  const chance = new Chance('war', seed, process.env.PROPERTY_SEED ?? '')
  let campaign = foundCampaign(shores(chance, options, edition), keyedDice(seed))
  campaign = withAlliance(withAlliance(campaign, 'ash', 'birch'), 'cedar', 'deal')
  for (let left = phases; left > 0; left--) {
    const { turn, phase } = openStep(campaign.game)!
    for (const viewer of phase === 'maintenance' ? [] : LORDS) {
      const [sight, opened] = [new Sight(campaign.game.state, viewer), campaign]
      let orders: Order[] = []
      for (let tries = 0; tries < 5; tries++) {
        const set = [...orders, randomWarOrder(sight, chance)]
        const next = tryMove(opened, { viewer, command: { type: 'orders', turn, phase, orders: set, ready: false } })
        if (!isRefusal(next)) [campaign, orders] = [next, set]
      }
    }
    campaign = play(campaign, { viewer: REFEREE, command: { type: 'resolve', turn, phase } })
  }
  return campaign
}
