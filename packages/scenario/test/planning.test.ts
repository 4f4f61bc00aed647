import { CampaignWorld, summarise } from '@leyline/campaign'
import { keyedDice } from '@leyline/rules/dice'
import { isRefusal, mergeDeep } from '@leyline/rules/kernel'
import { accessOf, bordersAlong, isSpan } from '@leyline/rules/ley'
import { appraise, meansOf, parseOrder } from '@leyline/rules/orders'
import { accessChanges, cutsOf, rehearse, waysToAccess } from '@leyline/rules/planning'
import { Sight } from '@leyline/rules/world'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { setDice } from '../src/node.ts'
import { HILLS, seated } from './seated.ts'

const IDS = ['A', 'B', 'C', 'D', 'E']
const PAIRS = IDS.flatMap((a, index) => IDS.slice(index + 1).map((b) => [a, b]))
const WIZARD = { bloodline: 10, rp: 99, gb: 99, caster: { kind: 'arcane', level: 9 } }

/** Five provinces with random borders, crossings and sources, and numbers by which to forge a few lines. */
const worlds = fc.record({
  links: fc.array(fc.constantFrom('land', 'land', 'sea', null, null, null, null), { minLength: 10, maxLength: 10 }),
  sources: fc.array(fc.constantFrom(0, 0, 0, 1, 5), { minLength: 5, maxLength: 5 }),
  forging: fc.constantFrom('standard', 'standard', 'discount', 'power'),
  picks: fc.array(fc.nat(), { maxLength: 3 }),
})

function scenarioOf({ links, sources, forging }) {
  const linked = (id, how) => PAIRS.filter(([a], index) => a === id && links[index] === how).map(([, b]) => b)
  const province = (id, index) => ({
    level: 1,
    magic: 9,
    borders: linked(id, 'land'),
    sea: Object.fromEntries(linked(id, 'sea').map((to) => [to, 50])),
    holdings: sources[index] ? { source: { wiz: sources[index] } } : {},
  })
  return {
    ...HILLS,
    options: { forging },
    provinces: Object.fromEntries(IDS.map((id, index) => [id, province(id, index)])),
    regents: { wiz: WIZARD },
  }
}

function* pathsFrom(sight, path) {
  if (path.length > 1) yield path
  const { borders, sea } = sight.province(path.at(-1))
  for (const next of [...borders, ...sea.map(({ to }) => to)])
    if (!path.includes(next)) yield* pathsFrom(sight, [...path, next])
}

/** The order's price and the state that it leaves, by the rules' own check, or nothing if they refuse it. */
function tried(state, order) {
  const sight = new Sight(state, 'wiz')
  const appraisal = appraise(sight, parseOrder(sight, order), meansOf(sight))
  if (isRefusal(appraisal)) return []
  const world = new CampaignWorld(state, keyedDice(''))
  appraisal.plan.succeed({ world })
  return [{ order, cost: appraisal.price.rp + appraisal.price.gb, state: world.state }]
}

/** Every forging, branch, extension and hook-up that the rules allow. */
function movesFrom(state) {
  const sight = new Sight(state, 'wiz')
  const spans = sight.domain.lines.filter(isSpan)
  const paths = sight.provinceIds().flatMap((id) => [...pathsFrom(sight, [id])])
  return [
    ...paths.map((path) => ({ do: 'forge-ley-line', path })),
    ...spans.flatMap(({ name, path: along }) => [
      ...along.map((at) => ({ do: 'forge-ley-line', line: name, at })),
      ...paths
        .filter(([start]) => along.includes(start))
        .flatMap((path) => [
          { do: 'forge-ley-line', joins: name, path },
          { do: 'extend-ley-line', line: name, path },
        ]),
    ]),
  ].flatMap((order) => tried(state, order))
}

function withLines(world) {
  return world.picks.reduce(
    (state, pick) => {
      const moves = movesFrom(state)
      return moves[pick % moves.length]?.state ?? state
    },
    seated(scenarioOf(world)).known('wiz'),
  )
}

/** Checks each way by the rules, and against every sequence of up to `depth` actions. */
function expectCheapest(state, level, depth) {
  const sight = new Sight(state, 'wiz')
  const reaches = (end, id) => ((end.access ??= accessOf(new Sight(end.state, 'wiz'))).get(id) ?? 0) >= level
  const layers = [[{ cost: 0, state }]]
  while (layers.length <= depth)
    layers.push(
      layers.at(-1).flatMap((from) => movesFrom(from.state).map((move) => ({ ...move, cost: move.cost + from.cost }))),
    )

  for (const id of sight.provinceIds()) {
    const ways = waysToAccess(sight, id, level).map(({ orders, price }) => {
      let end = { cost: 0, state }
      for (const order of orders) {
        const [move] = tried(end.state, order)
        end = { cost: end.cost + move.cost, state: move.state }
      }
      expect(reaches(end, id)).toBe(true)
      expect(price.rp + price.gb).toBe(end.cost)
      return { actions: orders.length, cost: end.cost }
    })
    const least = (found) => found.reduce((min, { cost }) => Math.min(min, cost), Infinity)
    for (let actions = 0; actions <= depth; actions++) {
      const brute = layers
        .slice(0, actions + 1)
        .flat()
        .filter((end) => reaches(end, id))
      expect(least(ways.filter((way) => way.actions <= actions)), `${id} in ${actions}`).toBe(least(brute))
    }
  }
}

describe('the cheapest way to an access', () => {
  test('is what trying every pair of actions finds, on small maps with seas and lines', () => {
    fc.assert(
      fc.property(worlds, (world) => expectCheapest(withLines(world), 3, 2)),
      { seed: 7, numRuns: 30, endOnFailure: true },
    )
  })

  test('weighs the straight path against a bend, on a map with shapes', () => {
    const name = (x, y) => `P${x}${y}`
    const provinces = Object.fromEntries(
      [0, 1, 2, 3].flatMap((x) =>
        [0, 1, 2].map((y) => {
          const [left, top] = [x * 10, y * 10]
          const shape = [
            [
              [left, top],
              [left + 10, top],
              [left + 10, top + 10],
              [left, top + 10],
            ],
          ]
          const borders = [...(x < 3 ? [name(x + 1, y)] : []), ...(y < 2 ? [name(x, y + 1)] : [])]
          return [name(x, y), { level: 1, magic: 9, at: [left + 4 + y, top + 3 + x], shape, borders }]
        }),
      ),
    )
    provinces.P00.holdings = { source: { wiz: 5 } }
    const { known } = seated({ ...HILLS, provinces, regents: { wiz: WIZARD } })
    expectCheapest(known('wiz'), 5, 1)
  })

  test('may be a branch that starts at the goal, from a weaker line that passes through it', () => {
    const links = [null, 'sea', null, null, 'land', 'land', null, null, null, null]
    const { known } = seated(scenarioOf({ links, sources: [5, 0, 1, 0, 0], forging: 'standard' }))
    const [{ state }] = tried(known('wiz'), { do: 'forge-ley-line', name: 'weak', path: ['C', 'B', 'D'] })
    const [{ orders }] = waysToAccess(new Sight(state, 'wiz'), 'B', 5)
    expect(orders).toEqual([{ do: 'forge-ley-line', joins: 'weak', path: ['B', 'C', 'A'] }])
  })

  test('is none if no source is strong enough', () => {
    expect(waysToAccess(seated(HILLS).sight('wiz'), 'Dell', 5)).toEqual([])
  })
})

describe('the cost of a cut', () => {
  test('is what a rival’s real sundering of each border does', () => {
    let checked = 0
    fc.assert(
      fc.property(worlds, (world) => {
        const base = scenarioOf(world)
        const foe = { ...WIZARD, spells: ['sunder-ley-line'] }
        const lines = withLines(world).domains.get('wiz').lines
        const spans = lines.filter(isSpan)
        const crossings = spans.flatMap(({ name, path }) => bordersAlong(path).map((border) => ({ name, border })))
        const { campaign } = seated(mergeDeep(base, { regents: { foe } }))
        const { state } = campaign.game
        const wired = { ...state, domains: state.domains.update('wiz', (domain) => ({ ...domain, lines })) }
        const cuts = cutsOf(wired, 'wiz')

        for (const { name, border } of crossings) {
          // An attack hits the oldest line on its border.
          if (crossings.find((other) => other.border.join() === border.join()).name !== name) continue
          const battle = new CampaignWorld(wired, keyedDice(''))
          const holding = { type: 'source', regent: 'foe', level: 9, contested: false, fortified: 0 }
          battle.announce({ type: 'holding-changed', in: border[0], holding, reason: '' })
          const seen = battle.state.domains.update('foe', (domain) => ({
            ...domain,
            sightings: [{ between: border, when: state.now }],
          }))
          const attack = new CampaignWorld({ ...battle.state, domains: seen }, keyedDice(''))
          const order = parseOrder(attack.sight('foe'), {
            do: 'cast',
            spell: 'sunder-ley-line',
            in: border[0],
            between: border,
          })
          appraise(attack.sight('foe'), order, meansOf(attack.sight('foe'))).plan.succeed({ world: attack, place: '1' })

          const predicted = cuts.filter(
            ({ line, stretch }) => line === name && bordersAlong(stretch).some((each) => each.join() === border.join()),
          )
          const falls = accessChanges(accessOf(new Sight(wired, 'wiz')), accessOf(attack.sight('wiz')))
          const left = attack.domain('wiz').lines.map((line) => line.name)
          expect(predicted).toMatchObject([
            { falls, lost: lines.map((line) => line.name).filter((each) => !left.includes(each)) },
          ])
          checked++
        }
      }),
      { seed: 3, numRuns: 60, endOnFailure: true },
    )
    expect(checked).toBeGreaterThan(30)
  })
})

describe('a rehearsal', () => {
  const round = (number, ...orders) => ({ turn: 1, phase: `round-${number}`, orders })
  const FORGE = { do: 'forge-ley-line', name: 'main', path: ['Ash', 'Birch', 'Cedar'] }
  const HOOK = { do: 'forge-ley-line', line: 'main', at: 'Birch' }
  const results = (phases) => phases.map(({ upshots }) => upshots.flat().map(({ result }) => result))

  test('comes out as the campaign does when the dice fall as supposed, across a turn’s end', () => {
    const game = seated(HILLS, setDice({}))
    const plan = [round(1, { order: FORGE }), round(2, { order: HOOK }), { turn: 2, phase: 'maintenance', orders: [] }]
    const { after } = rehearse(game.known('wiz'), 'wiz', plan).at(-1)
    for (const order of [FORGE, HOOK]) {
      game.order('wiz', order)
      game.pass()
    }
    game.pass(2)
    const { rp, gb, access } = summarise(game.known('wiz'), 'wiz').regents.wiz
    expect(access).toEqual({ Ash: 4, Birch: 4, Cedar: 4 })
    expect([after.domain.rp, after.domain.gb, Object.fromEntries(accessOf(after))]).toEqual([rp, gb, access])
  })

  test('pays for a failure, voids what counted on it, and runs the fallback', () => {
    const plan = [round(1, { order: FORGE, fails: true }), round(2, { order: { ...HOOK, else: FORGE } })]
    const phases = rehearse(seated(HILLS).known('wiz'), 'wiz', plan)
    expect(results(phases)).toEqual([['failure'], ['void', 'success']])
    expect(phases.map(({ after }) => after.domain.gb)).toEqual([18, 16])
  })

  test('cannot suppose a roll that no d20 gives', () => {
    const plan = [round(1, { order: { ...FORGE, rp: 4 }, fails: true })]
    expect(results(rehearse(seated(HILLS).known('wiz'), 'wiz', plan))).toEqual([['success']])
  })

  test('takes a rival’s consent and signed word for granted, and never reads his secrets', () => {
    const game = seated(mergeDeep(HILLS, { regents: { bob: { gb: 0 } } }))
    game.send('ann', { type: 'offer', to: 'bob', title: 'Alms', asks: { gb: 7 } })
    game.send('bob', { type: 'treaty', act: 'sign', from: 'ann', to: 'bob', number: 1 })
    const plan = [round(1, { order: { do: 'investiture', vassal: 'cat' } })]
    for (const state of [game.known('ann'), game.campaign.game.state]) {
      const [{ after }] = rehearse(state, 'ann', plan)
      expect([after.domain.gb, after.regent('cat').liege]).toEqual([27, 'ann'])
    }
  })
})
