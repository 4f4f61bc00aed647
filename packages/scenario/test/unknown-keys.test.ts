import { expect, test } from 'vitest'
import { playScript } from '../src/script/play.ts'

const scenario = {
  provinces: {
    Ash: { level: 3, magic: 5, ruler: 'earl', borders: ['Birch'], holdings: { source: { mage: 3 } } },
    Birch: { level: 1 },
  },
  regents: {
    earl: { units: [{ kind: 'archers', in: 'Ash' }] },
    mage: { caster: { kind: 'arcane', level: 5 } },
  },
  characters: { ione: { tradition: 'mystic', regent: 'mage' }, page: { tradition: 'none' } },
  scenes: [{ title: 'At the ford', present: ['ione'], public: true }],
}

function failuresOf(expected, ...before) {
  return playScript({ scenario, steps: [...before, { show: 'earl', expect: expected }] }, 'test', () => ({})).failures
}

function nested(path, value) {
  return path.split('.').reduceRight((inner, key) => ({ [key]: inner }), value)
}

test.each([
  ['regnets', 'regents'],
  ['provinces.Ahs', 'Ash or Birch'],
  ['provinces.Ash.ocupier', 'occupier'],
  ['provinces.Ash.holdings.laws', 'law, temple, guild or source'],
  ['provinces.Ash.holdings.law.erl', 'earl or mage'],
  ['provinces.Ash.contested.source.mag', 'mage'],
  ['regents.nobody', 'earl or mage'],
  ['regents.earl.gbb', 'gb'],
  ['regents.earl.constructor', 'caster'],
  ['regents.earl.caster.levl', 'level or kind'],
  ['regents.earl.units.archer-1', 'archers-N'],
  ['regents.earl.units.archers-9.helth', 'health'],
  ['regents.mage.lines.Gone.gaurds', 'guards'],
  ['regents.mage.access.Cedar', 'Ash or Birch'],
  ['regents.mage.rp.total', 'no keys under regents.mage.rp'],
  ['characters.ion', 'ione or page'],
  ['characters.ione.manaDie', 'manaDice'],
  ['characters.ione.runes', 'readied'],
  ['characters.ione.last.surge', 'surges'],
  ['characters.ione.items.rope.txt', 'text'],
])('%s is refused whatever is expected of it, with a word of %s', (path, hint) => {
  for (const value of [null, [], {}, 3]) {
    const [failure] = failuresOf(nested(path, value))
    expect(failure).toContain(`step 1: ${path}: a summary never has this key.`)
    expect(failure.split('this key.')[1]).toContain(hint)
  }
})

test('a key inside a list is checked too', () => {
  expect(failuresOf({ scenes: [{ title: 'At the ford', adventur: null }] })).toEqual([
    expect.stringMatching(/^step 1: scenes\.0\.adventur: .* It could be adventure, /),
  ])
})

test.each([
  'provinces.Birch.holdings.law.earl',
  'regents.earl.units.archers-9',
  'regents.earl.lines.Gone',
  'regents.earl.treaties.A pact',
  'regents.mage.gb',
  'regents.mage.access.Ash',
  'characters.ione',
  'characters.ione.last.surges',
])('%s may fairly be absent', (path) => {
  expect(failuresOf(nested(path, null))).toEqual([])
})

test('so may a character who has retired, or whom the referee was refused', () => {
  const retire = { direct: { do: 'retire-character', character: 'page' } }
  const write = { direct: { do: 'write-character', character: 'ghost', sheet: { tradition: 'unheard-of' } } }
  expect(failuresOf({ characters: { page: null, ghost: null } }, retire, write)).toEqual([])
})
