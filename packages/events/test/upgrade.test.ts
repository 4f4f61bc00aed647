import { expect, test } from 'vitest'
import { NewerFormat, upgrade } from '../src/index.ts'
import { adding } from '../src/step.ts'

const STEPS = [
  { province: adding({ fame: 0 }), holding: ({ level, ...rest }) => ({ ...rest, rank: level }) },
  {
    province: (province) => ({ ...province, fame: province.fame + province.holdings[0].rank }),
    order: (order) => (order.do === 'feast' ? { ...order, do: 'banquet' } : order),
    sheet: adding({ luck: 1 }),
    said: adding({ sealed: false }),
  },
]

const province = { id: 'Ash', holdings: [{ level: 3 }] }
const upgraded = { id: 'Ash', fame: 3, holdings: [{ rank: 3 }] }

test('takes every step since the format, in order, and parts before the whole', () => {
  expect(upgrade('event', 1, { type: 'rewound', provinces: [province] }, STEPS)).toEqual({
    type: 'rewound',
    provinces: [upgraded],
  })
  expect(upgrade('province', 2, { fame: 2, holdings: [{ rank: 5 }] }, STEPS)).toEqual({
    fame: 7,
    holdings: [{ rank: 5 }],
  })
  expect(upgrade('province', 3, upgraded, STEPS)).toBe(upgraded)
})

test('reaches events inside a draft, and fallbacks inside a restored domain', () => {
  const drafted = (event) => ({ type: 'outcome-drafted', draft: [{ audience: 'all', event }] })
  expect(upgrade('event', 1, drafted({ type: 'said' }), STEPS)).toEqual(drafted({ type: 'said', sealed: false }))

  const restored = (name) => ({
    type: 'domain-restored',
    domain: { orders: [{ orders: [{ do: 'tax', else: { do: 'tax', else: { do: name } } }] }] },
  })
  expect(upgrade('event', 1, restored('feast'), STEPS)).toEqual(restored('banquet'))
})

test('serves what a browser stores as well', () => {
  expect(upgrade('command', 1, { type: 'orders', orders: [{ do: 'feast' }] }, STEPS)).toEqual({
    type: 'orders',
    orders: [{ do: 'banquet' }],
  })
  expect(upgrade('stage', 1, { characters: { wren: { hp: 3 } } }, STEPS)).toEqual({
    characters: { wren: { hp: 3, luck: 1 } },
  })
})

test('leaves what was stored untouched, and keeps a key such as __proto__ as data', () => {
  const text = '{"characters":{"__proto__":{"hp":3}}}'
  const stored = JSON.parse(text)
  expect(JSON.stringify(upgrade('stage', 1, stored, STEPS))).toBe('{"characters":{"__proto__":{"luck":1,"hp":3}}}')
  expect(JSON.stringify(stored)).toBe(text)
})

test('refuses a format that is newer, or that there never was', () => {
  expect(() => upgrade('event', 4, {}, STEPS)).toThrow(NewerFormat)
  expect(() => upgrade('event', 4, {}, STEPS)).toThrow(/format 4 by a newer release of Leyline.*up to format 3/)
  expect(() => upgrade('event', 0, {}, STEPS)).toThrow('There is no format 0')
})
