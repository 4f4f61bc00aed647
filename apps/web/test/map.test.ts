import { Sight } from '@leyline/rules/world'
import { readScenario } from '@leyline/scenario'
import { setDice, InMemoryCampaign } from '@leyline/scenario/node'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inletsOf } from '../src/map/flow.ts'
import { provincesKnownTo } from '../src/map/known.ts'
import { monogramsIn } from '../src/map/monograms.ts'

const dice = setDice({})

function marches(): InMemoryCampaign {
  const { setup } = readScenario({
    name: 'The Marches',
    options: { sources: 'hidden' },
    start: { turn: 1, phase: 'round-1' },
    provinces: {
      Ash: { level: 1, magic: 6, borders: ['Birch'], holdings: { source: { wiz: 2 } } },
      Birch: { level: 4, borders: ['Cedar'], ruler: 'ann', holdings: { law: { ann: 1 } } },
      Cedar: { level: 1, magic: 6, holdings: { source: { wiz: 5 } } },
    },
    regents: {
      ann: { bloodline: 10, rp: 20, gb: 20 },
      wiz: {
        bloodline: 10,
        caster: { kind: 'arcane', level: 3 },
        lines: { West: { path: ['Ash', 'Birch'] }, East: { path: ['Birch', 'Cedar'] } },
      },
    },
  })
  return new InMemoryCampaign(setup, dice)
}

const monogramsOf = (ids: string[]): string[] => [...monogramsIn(new Map(ids.map((id) => [id, '#000']))).values()]

test('power flows from the strongest source, whichever way the lines were forged', () => {
  expect(Object.fromEntries(inletsOf(new Sight(marches().game.state, 'wiz')))).toEqual({ East: 'Cedar', West: 'Birch' })
})

test('the provinces that a viewer knows are the same list until one of them changes', () => {
  const table = marches()
  const before = provincesKnownTo(table.game.state, 'ann')
  const orders = [{ do: 'rule-holding', in: 'Birch', type: 'law', rp: 9 }]
  expect(table.send('ann', { type: 'orders', ...table.open, orders }, dice)).toBeUndefined()
  expect(provincesKnownTo(table.game.state, 'ann')).toBe(before)
  expect(before[0]?.holdings).toEqual([])
  expect(provincesKnownTo(table.game.state, 'wiz')[0]?.holdings).toMatchObject([{ type: 'source' }])
  table.resolvePhase(dice)
  expect(provincesKnownTo(table.game.state, 'ann')[1]?.holdings).toMatchObject([{ level: 2 }])
})

test('a monogram is the first letters of an id that no earlier regent has', () => {
  expect(monogramsOf(['morvane', 'mordred', 'mo', 'x', 'éa'])).toEqual(['Mo', 'Mr', 'M2', 'X', 'Éa'])
})

test('no two regents share a monogram', () => {
  const ids = fc.uniqueArray(fc.string({ unit: fc.constantFrom('a', 'A', 'b', '2', '-', 'é') }), { size: 'large' })
  fc.assert(fc.property(ids, (all) => new Set(monogramsOf(all)).size === all.length))
})
