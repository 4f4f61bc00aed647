import { evolve } from '@leyline/campaign'
import type { GameEvent } from '@leyline/events'
import { keyedDice } from '@leyline/rules/dice'
import { newSpan } from '@leyline/rules/ley'
import { withDomain } from '@leyline/rules/world'
import { found } from '@leyline/turn'
import { expect, test } from 'vitest'
import { balanceOf, evenWorld, pairwiseVariants, richWorld, selfPlay, simulate, VARIANTS } from '../src/index.ts'
import { audit } from '../src/simulation/audit.ts'
import { violationsOf } from '../src/simulation/invariants.ts'

const dice = keyedDice('simulate')
const { game } = found(richWorld('faults'), dice)
const { state } = game
const regent = state.regents.keySeq().first('')
const land = state.provinces.valueSeq().first()!

test('campaigns under changing options play through without a fault, and the same each time', () => {
  const plan = { seed: 1, campaigns: 3, turns: 4, randomShare: 0.35 }
  const reports = [...simulate(plan)]
  expect(reports.map(({ faults }) => faults)).toEqual([[], [], []])
  expect(reports.map(({ options }) => options)).toEqual(VARIANTS.slice(1, 4))
  expect([...simulate({ ...plan, seed: 3, campaigns: 1 })]).toEqual(reports.slice(2))
})

test('a few sets of options meet every value of every option', () => {
  const valuesIn = (sets: typeof VARIANTS) => new Set(sets.flatMap((options) => Object.entries(options).map(String)))
  expect(valuesIn(pairwiseVariants())).toEqual(valuesIn(VARIANTS))
  expect(valuesIn(VARIANTS)).toContain('sources,hidden')
  expect(valuesIn(VARIANTS)).toContain('review,true')
})

test('a refused move stops the campaign', () => {
  const players = () => [
    {
      viewer: regent,
      command: {
        type: 'orders' as const,
        turn: 1,
        phase: 'maintenance' as const,
        orders: [{ do: 'fly' }],
        ready: true,
      },
    },
  ]
  expect(() => [...selfPlay(game, dice, 1, players)]).toThrow(`${regent} was refused`)
})

test('a broken limit is a fault when it is made worse, and not when it is inherited', () => {
  const holding = { type: 'law', regent, level: 50, contested: false, fortified: 0 } as const
  const crowded = evolve(state, { type: 'holding-changed', in: land.id, holding, reason: '' })
  expect(violationsOf(crowded, state)).toEqual([`${land.id} has gained more law than it can bear.`])
  expect(violationsOf(crowded, crowded)).toEqual([])
})

test('a line must be fed, and run on a real path', () => {
  const stray = newSpan('Stray', [land.id, land.id], { ...state.now, initiative: 0 }, null)
  expect(
    violationsOf(
      withDomain(state, regent, () => ({ lines: [stray] })),
      state,
    ),
  ).toEqual([`${regent}’s line Stray runs on no real path.`, `${regent}’s line Stray is fed by no source.`])
})

test.each([
  ['Upkeep', { gb: -1 }, { gb: -1 }, undefined],
  ['Upkeep', { gb: -1 }, { gb: -2 }, 'does not add up'],
  ['Upkeep', { gb: -999 }, { gb: -999 }, 'overdrawn'],
  ['A bid', { rp: -999 }, { rp: -999 }, 'overdrawn'],
  ['A ley trap', { rp: -999 }, { rp: -999 }, undefined],
])('the audit of “%s” for %j with the item %j finds: %s', (reason, totals, item, fault) => {
  const event: GameEvent = {
    type: 'treasury-changed',
    regent,
    reason,
    rp: 0,
    gb: 0,
    coin: 0,
    ...totals,
    items: [{ label: '', ...item }],
  }
  const [first] = audit(state, [{ audience: [regent], event }], evolve(state, event))
  expect(first).toEqual(fault && expect.stringContaining(fault))
})

test.each([
  ['2e', ['pay-troops', 'raise-bloodline']],
  ['brcs', ['raise-court', 'occupy']],
])('bots play 20 turns of %s without a fault', (edition, own) => {
  const [{ faults, orders, growth }] = [...simulate({ seed: 1, campaigns: 1, turns: 20, randomShare: 0.2, edition })]
  expect(faults).toEqual([])
  expect(own.filter((id) => orders[id].succeeded === 0)).toEqual([])
  expect(growth.filter(({ start, end }) => end.power > start.power).length).toBeGreaterThan(growth.length / 3)
})

test('equal starts give every ruler the same land, purse and army, and each policy two seats', () => {
  const [report] = simulate({ seed: 1, campaigns: 1, turns: 2, randomShare: 0, equalStarts: true, war: 'full' })
  const { provinces, regents, domains } = evenWorld('1')
  const levelsOf = (id) => provinces.reduce((sum, { ruler, level }) => sum + (ruler === id ? level : 0), 0)
  expect(regents.map(({ id, units }) => [levelsOf(id), units.length])).toEqual(Array(6).fill([15, 2]))
  expect(new Set(domains.map(({ rp, gb }) => `${rp} ${gb}`)).size).toBe(1)
  expect(report.growth.filter(({ policy }) => policy === 'aggressive')).toHaveLength(2)
  expect(report).toMatchObject({ options: { war: 'full' }, faults: [], treasuries: [{ length: 6 }, { length: 6 }] })
})

test('the balance is the ratio of mean powers, the campaigns over 60%, and each turn’s median treasury', () => {
  const ended = (policy, power) => ({ policy, end: { power } })
  const reports = [
    {
      growth: [ended('aggressive', 30), ended('builder', 10)],
      largestShare: 0.6,
      treasuries: [
        [1, 2],
        [9, 3],
      ],
    },
    {
      growth: [ended('passive', 99), ended('builder', 30)],
      largestShare: 0.61,
      treasuries: [
        [3, 50],
        [4, 5],
      ],
    },
  ]
  expect(balanceOf(reports)).toEqual({ powerRatio: 1.5, dominated: 1, treasuries: [2.5, 4.5] })
  expect(balanceOf(reports.slice(1)).powerRatio).toBeNull()
})

test('troops at sea need a ship, and a route a real path', () => {
  const [unit] = state.regents.get(regent).units
  const adrift = evolve(state, { type: 'units-changed', regent, units: [unit.id], change: { aboard: true } })
  const route = { units: [unit.id], path: [unit.in, unit.in], bySea: 0, ordered: state.now }
  expect(violationsOf(evolve(adrift, { type: 'march-planned', regent, route }), state)).toEqual([
    `${regent} has a route on no real path.`,
    `${regent} has troops at sea off ${unit.in} with no ship to carry them.`,
  ])
})
