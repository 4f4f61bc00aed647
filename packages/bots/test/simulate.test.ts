import { evolve } from '@leyline/campaign'
import type { GameEvent } from '@leyline/events'
import { keyedDice } from '@leyline/rules/dice'
import { newSpan } from '@leyline/rules/ley'
import { withDomain } from '@leyline/rules/world'
import { found } from '@leyline/turn'
import { expect, test } from 'vitest'
import { pairwiseVariants, richWorld, selfPlay, simulate, VARIANTS } from '../src/index.ts'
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
