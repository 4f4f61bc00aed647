import { isRefusal, mergeDeep } from '@leyline/rules/kernel'
import { aimedAt, bidWarning, kindOf, rulebookOf, legalChoices, quoteOrders, vetOrders } from '@leyline/rules/orders'
import { foresee, sightBefore } from '@leyline/rules/planning'
import { DEFAULT_RULESET } from '@leyline/rules/ruleset'
import { Sight } from '@leyline/rules/world'
import { describe, expect, test } from 'vitest'
import { setDice } from '../src/node.ts'
import { HILLS, seated } from './seated.ts'

const round = (number) => ({ turn: 1, phase: `round-${number}` })
const hills = (changes = {}) => seated(mergeDeep(HILLS, changes), setDice({}))
const FORGE = { do: 'forge-ley-line', name: 'main', path: ['Ash', 'Birch', 'Cedar'] }
const RULE = { do: 'rule-holding', in: 'Ash', type: 'law' }
const TRADE = { do: 'ply-trade' }
const WAR = { regents: { ann: { units: [{ kind: 'infantry', in: 'Birch' }] } } }

describe('a saved order that has become impossible', () => {
  /** Ann has queued an order for round 2, and cannot pay for it when that opens. */
  function stranded(order) {
    const game = hills()
    game.send('ann', { type: 'orders', ...round(2), orders: [order] })
    game.order('ann', { ...RULE, rp: 14 })
    game.pass()
    return game
  }
  const DEAR = { ...RULE, rp: 10 }

  test('lets its regent be ready with a warning, and its fallback runs', () => {
    const order = { ...DEAR, else: TRADE }
    const game = stranded(order)
    expect(game.warnings('ann', { type: 'orders', orders: [order], ready: true })).toEqual([
      expect.stringMatching(/It costs \d+ RP.*its fallback runs instead/),
    ])
    game.pass()
    expect(game.stream('ann').filter(({ type }) => type.startsWith('order-'))).toMatchObject([
      { place: '1' },
      { type: 'order-voided', place: '1' },
      { type: 'order-resolved', place: '1/else', kind: 'ply-trade' },
    ])
  })

  test.each([
    ['is given a fallback', [{ ...DEAR, else: TRADE }], false],
    ['has its fields in another sequence', [{ rp: 10, ...RULE }], false],
    ['is followed by another action', [DEAR, TRADE], false],
    ['is preceded by a new order', [{ do: 'stance', side: 'oppose' }, DEAR], false],
    ['is given a second time', [DEAR, DEAR], true],
    ['is changed and still impossible', [{ ...DEAR, rp: 11 }], true],
    ['has a fallback that takes the only action', [{ ...DEAR, else: TRADE }, TRADE], true],
  ])('%s', (_, orders, refused) => {
    expect(isRefusal(stranded(DEAR).order('ann', ...orders))).toBe(refused)
  })

  test('is refused when a new order is what makes it impossible', () => {
    const game = hills()
    game.order('ann', RULE)
    expect(game.order('ann', TRADE, RULE)).toMatchObject({ code: 'no-action-left' })
  })
})

describe('a quote', () => {
  test('prices a sundering that waits on a potion, and takes it from what is left', () => {
    const game = hills({
      provinces: { Ash: { holdings: { source: { wiz: 5 } } } },
      regents: { wiz: { spells: ['sunder-ley-line'], items: ['potion-of-ley-line-finding'] } },
    })
    const [, sunder, grant] = quoteOrders(game.sight('wiz'), round(1), [
      { do: 'use-item', item: 'potion-of-ley-line-finding', in: 'Ash' },
      { do: 'cast', spell: 'sunder-ley-line', in: 'Ash', between: ['Ash', 'Birch'] },
      { do: 'grant', to: 'ann', gb: 1 },
    ])
    expect(sunder).toMatchObject({ price: { rp: 10, gb: 2 }, refusal: null, warning: expect.stringMatching(/sighted/) })
    expect(grant.left).toEqual({ rp: 10, gb: 17 })
  })

  test('follows a declaration of war, in its price and its targets', () => {
    const game = hills(WAR)
    const sight = game.sight('ann')
    const march = { do: 'move-troops', from: 'Birch', to: 'Cedar' }
    const orders = [{ do: 'declare-war', on: 'bob' }, march]
    const targets = (index) =>
      legalChoices(sightBefore(sight, orders, index), kindOf(DEFAULT_RULESET, march), 'to', march).map(
        ({ value }) => value,
      )
    expect([targets(0), targets(1)]).toEqual([['Ash'], ['Ash', 'Cedar', 'Dell']])

    const quote = quoteOrders(sight, round(1), orders)[1]
    game.order('ann', ...orders)
    game.pass()
    const { rp, gb } = game.sight('ann').domain
    expect(quote).toMatchObject({ price: { rp: 0, gb: 1 }, left: { rp, gb } })
  })

  test('prices a line that only the coming maintenance will pay for', () => {
    const game = hills({ start: { turn: 1, phase: 'maintenance' }, regents: { wiz: { rp: 0 } } })
    const [quote] = quoteOrders(game.sight('wiz'), round(1), [FORGE])
    game.send('wiz', { type: 'orders', ...round(1), orders: [FORGE] })
    game.pass(2)
    expect(quote).toMatchObject({ price: { rp: 2, gb: 2 }, left: { rp: game.sight('wiz').domain.rp } })
    expect(quote.odds).toBeGreaterThan(0)
  })

  test('offers a line that is queued for an earlier round', () => {
    const game = hills()
    game.order('wiz', FORGE)
    const hook = { do: 'forge-ley-line', line: 'main', at: ['Birch'] }
    expect(legalChoices(foresee(game.sight('wiz'), round(2)), kindOf(DEFAULT_RULESET, hook), 'at', hook)).toMatchObject(
      [{ value: 'Birch' }],
    )
    expect(quoteOrders(game.sight('wiz'), round(2), [hook])[0].odds).toBeGreaterThan(0)
  })

  test('gives no price, rather than a price of nothing, for what cannot be worked out', () => {
    const order = { do: 'move-troops', from: 'Birch', to: 'Cedar', tentative: true }
    expect(quoteOrders(hills(WAR).sight('ann'), round(1), [order])).toMatchObject([{ price: null, refusal: null }])
  })

  test('lets through what any earlier order makes possible', () => {
    const orders = [
      { do: 'stance', side: 'oppose', rp: 2 },
      { do: 'stance', side: 'none' },
    ]
    expect(hills().warnings('ann', { type: 'orders', orders })).toEqual([expect.stringMatching(/^Order 2.*counts on/)])
  })

  test('is the same over the truth as over what its regent knows', () => {
    const game = hills({
      options: { sources: 'hidden' },
      provinces: { Birch: { holdings: { source: { rival: 3 } } } },
      regents: { rival: HILLS.regents.wiz, wiz: { lieutenants: ['Pip'] } },
    })
    const orders = [
      { do: 'create-holding', in: 'Birch', type: 'source' },
      { do: 'rule-holding', in: 'Birch', type: 'source' },
    ]
    const truth = new Sight(game.campaign.game.state, 'wiz')
    for (const quote of [quoteOrders, vetOrders])
      expect(quote(truth, round(1), orders)).toEqual(quote(game.sight('wiz'), round(1), orders))
  })
})

describe('RP that may go on a rival’s action', () => {
  const DEAR = { ...RULE, rp: 14 }

  test('are warned of in a stance, new or standing, when an order needs them', () => {
    const game = hills()
    const warnings = (...orders) => game.warnings('ann', { type: 'orders', orders })
    const stance = (rp) => ({ do: 'stance', side: 'oppose', rp })
    expect(warnings(DEAR, stance(1))).toEqual([])
    expect(warnings(DEAR, stance(10))).toEqual([
      expect.stringMatching(/^Order 1.*stances may spend 10 RP/),
      expect.stringMatching(/^Order 2.*too few to rule/),
    ])
    game.order('ann', stance(10))
    game.pass()
    expect(warnings(DEAR)).toHaveLength(1)
    expect(warnings(DEAR, { do: 'stance', side: 'none' })).toEqual([])
  })

  test('are warned of in a bid', () => {
    const game = hills({ options: { bidding: 'declared' } })
    game.order('ann', DEAR)
    game.order('cat', { do: 'rule-holding', in: 'Birch', type: 'guild' })
    game.send('referee', { type: 'resolve', ...round(1) })
    expect(bidWarning(game.sight('ann'), [{ side: 'oppose', rp: 1 }])).toBeNull()
    expect(game.warnings('ann', { type: 'bid', bids: [{ side: 'oppose', rp: 10 }] })).toEqual([
      expect.stringMatching(/these 10 RP.*too few are left to rule/),
    ])
  })
})

test('an order can be aimed at a province through a field that takes several, and one that waits on a choice', () => {
  const game = hills({
    provinces: { Cedar: { holdings: { law: { bob: 0 } } } },
    regents: { wiz: { lines: { main: { path: FORGE.path } } }, ...WAR.regents },
  })
  const aim = (seat, kind, province) =>
    aimedAt(
      game.sight(seat),
      rulebookOf(DEFAULT_RULESET).kinds.find(({ id }) => id === kind),
      province,
    )
  expect([aim('wiz', 'hook-up', 'Birch'), aim('wiz', 'hook-up', 'Dell')]).toEqual([
    { line: 'main', at: ['Birch'] },
    undefined,
  ])
  game.order('ann', { do: 'declare-war', on: 'bob' }, { do: 'move-troops', from: 'Birch', to: 'Cedar' })
  game.pass()
  expect(aim('ann', 'conquer', 'Cedar')).toEqual({ provinces: ['Cedar'] })
})

test('two attacks on one protected line in a round meet a save each', () => {
  const attacker = { ...HILLS.regents.wiz, spells: ['deactivate-ley-line'], sightings: [['Ash', 'Birch']] }
  const game = seated(
    mergeDeep(HILLS, {
      provinces: { Birch: { magic: 6, holdings: { source: { one: 3, two: 3 } } } },
      regents: {
        one: attacker,
        two: attacker,
        wiz: { spells: ['protect-ley-line'], lines: { main: { path: FORGE.path } } },
      },
    }),
  )
  game.order('wiz', { do: 'cast', spell: 'protect-ley-line', in: 'Ash', line: 'main' })
  game.pass()
  for (const seat of ['one', 'two'])
    game.order(seat, { do: 'cast', spell: 'deactivate-ley-line', in: 'Birch', between: ['Ash', 'Birch'] })
  game.pass()
  const saves = game.stream('wiz').filter(({ type }) => type === 'line-defended')
  expect(saves.map(({ check }) => check.roll.place)).toEqual(['main@Ash–Birch', 'main@Ash–Birch#2'])
})
