import { Chance } from '@leyline/bots'
import { evolve, packState, tell, type State } from '@leyline/campaign'
import { eventSchema } from '@leyline/events'
import { REFEREE, SPECTATOR } from '@leyline/rules/kernel'
import { quoteOrders } from '@leyline/rules/orders'
import {
  byUnit,
  elementOf,
  forecastBattle,
  freshUnit,
  isShip,
  regentsSeenBy,
  roomAboard,
  unitsIn,
} from '@leyline/rules/war'
import { Sight } from '@leyline/rules/world'
import { advance, NEW_GAME, replay } from '@leyline/turn'
import { describe, expect, test } from 'vitest'
import { logOf, play, type Campaign } from './campaign.ts'
import { IS_QUICK } from './random-campaigns.ts'
import { LORDS, randomWar, randomWarOrder } from './random-wars.ts'
import { expectSame } from './same.ts'
import { shareOf } from './shares.ts'
import { streamOf } from './viewers.ts'

const HIDDEN = { war: 'full', armies: 'hidden' }
const KINDS: [name: string, options: object, edition?: string][] = [
  ['hidden', HIDDEN],
  ['hidden again', HIDDEN],
  ['hidden, 2e', HIDDEN, '2e'],
  ['hidden, brcs', HIDDEN, 'brcs'],
  ['hidden, simple', { war: 'simple', armies: 'hidden' }],
  ['public', { war: 'full' }],
  ['public again', { war: 'full' }],
]
const wars = KINDS.slice(0, IS_QUICK ? 1 : undefined).map(
  ([name, options, edition]) => [name, randomWar(name, options, 12, edition)] as const,
)

/** After each phase: the truth, and a viewer's own replay. */
function* phasesOf({ founding, played }: Campaign, viewer: string): Generator<[truth: State, own: State]> {
  let own = replay(streamOf(viewer, founding.entries))
  yield [founding.game.state, own.state]
  for (const { command, outcome } of played) {
    own = replay(streamOf(viewer, outcome.entries), own)
    if (command.type === 'resolve' || command.type === 'rewind') yield [outcome.game.state, own.state]
  }
}

/** The rule as it is written, worked out from the truth alone. */
function isVisible({ options, provinces, regents, ruleset }: State, viewer: string, owner: string, unit): boolean {
  const land = provinces.get(unit.in)!
  const own = regents.get(viewer)?.units ?? []
  const holder = isShip(ruleset, unit) ? land.blockader : (land.occupier ?? land.besieger)
  return (
    options.armies === 'public' ||
    owner === viewer ||
    (holder === owner && !unit.aboard) ||
    land.ruler === viewer ||
    land.holdings.some(({ regent }) => regent === viewer) ||
    own.some(
      (mine) => mine.in === unit.in || (mine.kind === 'scouts' && !mine.aboard && land.borders.includes(mine.in)),
    )
  )
}

describe.each(wars)('a war: %s', (name, war) => {
  const rewound = play(war, {
    viewer: REFEREE,
    command: { type: 'rewind', turn: 2, phase: 'round-2', reason: '', scenes: false },
  })

  test('each viewer sees just the units that the rule gives them, after a rewind too', () => {
    const listed = (regents, isListed = (_owner, _unit) => true) =>
      regents
        .flatMap(({ id, units }) =>
          units.filter((unit) => isListed(id, unit)).map((unit) => `${id} ${unit.id} ${unit.in} ${unit.health}`),
        )
        .sort()
    for (const viewer of [...LORDS, SPECTATOR]) {
      for (const [truth, own] of phasesOf(rewound, viewer)) {
        expectSame(packState(own), shareOf(truth, viewer, own.stage))
        expect(listed(regentsSeenBy(own, viewer))).toEqual(
          listed([...truth.regents.values()], (owner, unit) => isVisible(truth, viewer, owner, unit)),
        )
      }
    }
  })

  test('no quote, refusal, route or forecast changes with an army that is not seen', () => {
    const chance = new Chance(name)
    for (const viewer of LORDS) {
      for (const [truth, own] of phasesOf(war, viewer)) {
        const enemy = truth.regents.get(viewer)!.wars[0]!
        const unseen = [...truth.provinces.keys()]
          .map((id, place) => freshUnit('knights', 100 + place, id))
          .filter((unit) => !isVisible(truth, viewer, enemy, unit))
        const twin = evolve(truth, { type: 'units-raised', regent: enemy, units: unseen, reason: '' })
        const [known, teeming] = [new Sight(own, viewer), new Sight(twin, viewer)]
        const when = { turn: truth.now.turn, phase: truth.now.phase === 'maintenance' ? 'round-1' : truth.now.phase }
        const orders = [randomWarOrder(known, chance), randomWarOrder(known, chance), randomWarOrder(known, chance)]
        const forecasts = (sight: Sight) => sight.provinceIds().map((id) => forecastBattle(sight, id, sight.me.units))
        expect(quoteOrders(teeming, when, orders)).toEqual(quoteOrders(known, when, orders))
        expect(forecasts(teeming)).toEqual(forecasts(known))
      }
    }
  })

  test('a round leaves no enemies face to face unless they hold, nobody afloat without a ship, and no route without its units', () => {
    for (const [{ regents, domains, ruleset }] of phasesOf(war, REFEREE)) {
      for (const regent of regents.values()) {
        const { routes, armyStances } = domains.get(regent.id)!
        const stances = byUnit(armyStances)
        for (const unit of regent.units) {
          const here = unitsIn(regent, unit.in)
          expect(here.filter(({ aboard }) => aboard).length).toBeLessThanOrEqual(roomAboard(ruleset, here))
          const element = elementOf(ruleset, unit)
          const foes = regent.wars
            .flatMap((enemy) => unitsIn(regents.get(enemy)!, unit.in))
            .filter((foe) => element && elementOf(ruleset, foe) === element)
          if (foes.length > 0) expect(stances.get(unit.id)?.stance).toBe('hold')
        }
        for (const [id, { path }] of byUnit(routes))
          expect(regent.units.find((unit) => unit.id === id)?.in).toBe(path[0])
      }
    }
  })

  test('every event fits its schema, and can be told from each stream', () => {
    for (const { event } of logOf(rewound)) expect(eventSchema.safeParse(event).error).toBeUndefined()
    for (const viewer of [LORDS[0]!, SPECTATOR, REFEREE]) {
      let game = NEW_GAME
      for (const event of streamOf(viewer, logOf(rewound))) {
        expect(tell(event, game.state)?.text ?? '').not.toMatch(/undefined|NaN|\[object | {2}/)
        game = advance(game, event)
      }
    }
  })
})

test.skipIf(IS_QUICK)('these wars have every kind of move and battle', () => {
  const seen = wars.flatMap(([, war]) =>
    logOf(war).flatMap(({ event }) => {
      if (event.type === 'units-moved') return event.how
      if (event.type !== 'battle-fought') return []
      const { atSea, attacker, defender } = event
      const labels = [attacker, defender]
        .flatMap((side) => [side, ...(side.fates ?? [])])
        .flatMap(({ modifiers = [] }) => modifiers.map(({ label }) => label))
      return [
        ...labels,
        atSea ? 'at sea' : 'ashore',
        ...(attacker.allies?.length || defender.allies?.length ? ['allied'] : []),
      ]
    }),
  )
  const wanted = [
    'marched',
    'sailed',
    'intercepted',
    'withdrew',
    'retreated',
    'at sea',
    'ashore',
    'allied',
    'landing',
    'commander',
    'walls',
  ]
  expect(wanted.filter((what) => !seen.includes(what))).toEqual([])
})
