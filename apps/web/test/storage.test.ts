import { EMPTY_STAGE } from '@leyline/scenes'
import { expect, test, vi } from 'vitest'
import * as contents from '../src/storage/contents.ts'
import { unwrap, wrap } from '../src/storage/format.ts'

// The real chain, with two made-up steps. Each marks the records that pass through it, and the first renames some.
vi.mock('@leyline/events', async (original) => {
  const events = await original()
  const kinds = ['order', 'ruling', 'bid', 'treaty', 'command', 'stage', 'sheet', 'scenario', 'province']
  const RENAMED = { trade: 'ply-trade', smite: 'death' }
  const renamed = (old) =>
    Object.fromEntries(
      Object.entries(old).map(([key, value]) => [key, (typeof value === 'string' && RENAMED[value]) || value]),
    )
  const step = (change) => Object.fromEntries(kinds.map((kind) => [kind, (old) => change(old, kind)]))
  const steps = [
    step((old, kind) => ({ ...renamed(old), via: `${kind} 1` })),
    step((old, kind) => ({ ...old, via: `${old.via ?? kind} 2` })),
  ]
  return { ...events, EVENT_FORMAT: 3, upgrade: (kind, format, value) => events.upgrade(kind, format, value, steps) }
})

const DATE = { turn: 1, phase: 'round-1' }
const ORDER = { do: 'rule-province', in: 'Ashby' }
const via = (kind) => ({ via: `${kind} 1 2` })

/** For each thing that a key may hold: a value of format 1, and what the steps must have made of it. */
const SAMPLES = {
  OUTGOING: [
    { command: { type: 'orders', id: 'a', orders: [{ do: 'trade' }] }, queuedAt: 1 },
    { command: { id: 'a', orders: [{ do: 'ply-trade' }], ...via('command') }, queuedAt: 1 },
  ],
  UNSAVED_ORDERS: [
    [{ ...DATE, id: 'a', orders: [{ ...ORDER, else: { do: 'trade' } }] }],
    [{ id: 'a', orders: [{ ...ORDER, ...via('order'), else: { do: 'ply-trade', ...via('order') } }] }],
  ],
  PLAN: [[{ ...DATE, orders: [{ order: ORDER, fails: true }] }], [{ orders: [{ order: via('order'), fails: true }] }]],
  ORDER_FORM: [
    { slot: null, kind: 'rule-province', typed: { in: 'Ashby' } },
    { slot: null, kind: 'rule-province', typed: { in: 'Ashby', ...via('order') } },
  ],
  TRIAL_FORM: [
    { kind: 'trade', typed: {} },
    { kind: 'ply-trade', typed: via('order') },
  ],
  RULING_FORM: [
    { kind: 'smite', typed: { regent: 'duke' }, reason: 'Hubris' },
    { kind: 'death', typed: { regent: 'duke', ...via('ruling') }, reason: 'Hubris' },
  ],
  BIDS: [[{ side: 'oppose', rp: 2 }], [{ rp: 2, ...via('bid') }]],
  OFFER: [{ to: '', title: 'Peace', gives: {}, asks: {} }, via('treaty')],
  QUEUED_ACT: [
    { act: { type: 'act', id: 'a', at: 1, by: 'wren', do: 'cast' }, refusal: 'No' },
    { act: { id: 'a', at: 1, ...via('command') }, refusal: 'No' },
  ],
  STAGE: [
    { ...EMPTY_STAGE, characters: { wren: {} } },
    { ...via('stage'), characters: { wren: via('sheet') } },
  ],
  WORLD_DRAFT: [
    {
      world: { provinces: [{ id: 'Ashby', borders: [], holdings: [] }], regents: [{ id: 'duke', gb: 1 }, { id: '7' }] },
      sources: { files: [] },
      edited: true,
    },
    {
      world: { ...via('scenario'), provinces: [via('province')], regents: [{ id: 'duke', gb: 1 }, { id: '7' }] },
      edited: true,
    },
  ],
}
const PLAIN = {
  TEXT: 'trade',
  NUMBER: 3,
  FLAG: true,
  READERS: ['duke'],
  SUBJECT: 'The ford',
  THREAD: 'ooc',
  THREADS: [['duke']],
  MAP_CHOICES: { colouring: 'realms', overlays: { armies: false } },
  HOMEBREW_FORM: { section: 'actions', key: null, entry: { title: 'Feast' } },
  ANSWERS: { target: 12 },
  INSTRUCTIONS_FORM: { friends: ['duke'], enemies: [], wants: [], never: [], keep: 0, treaties: 'bot' },
  REVISED_FORM: { revision: 1, fields: { text: 'A liar' } },
  CLOCK_FORM: { deadline: '3d', notice: '12h' },
  REWIND_FORM: { date: DATE, reason: 'A slip', scenes: false, whole: false },
  FORK_FORM: { date: DATE, name: 'What if' },
  RESULT_FORM: { victor: 'duke', healths: { levy: 2 } },
}

test('every kind of contents has a sample here', () => {
  expect(Object.keys(contents).sort()).toEqual([...Object.keys({ ...SAMPLES, ...PLAIN }), 'plain'].sort())
})

test.each(Object.entries(SAMPLES))('%s passes through every step since it was stored', (name, [old, upgraded]) => {
  expect(unwrap(old, contents[name])).toMatchObject({ value: upgraded })
  expect(unwrap({ format: 1, value: old }, contents[name])).toMatchObject({ value: upgraded })
  expect(JSON.stringify(unwrap({ format: 2, value: old }, contents[name]))).toMatch(/"via":"[a-z]+ 2"/)
  expect(unwrap(wrap(old), contents[name])).toEqual({ value: old })
})

test.each(Object.entries(PLAIN))('no step touches %s', (name, value) => {
  expect(unwrap(value, contents[name])).toEqual({ value })
})

test.each(Object.keys({ ...SAMPLES, ...PLAIN }))('%s may be newer or damaged', (name) => {
  const value = SAMPLES[name]?.[0] ?? PLAIN[name]
  expect(unwrap({ format: 4, value }, contents[name])).toEqual({ flaw: 'newer' })
  // A form may have no answers yet.
  const empty = name === 'ANSWERS' ? [] : [{}]
  for (const stored of [{ format: '1', value }, { format: 0, value }, { format: 1 }, ...empty, [7]])
    expect(unwrap(stored, contents[name])).toEqual({ flaw: 'damaged' })
})

test('an order’s fields keep their order, by which a plan is compared with what is saved', () => {
  const plan = [{ ...DATE, orders: [{ order: { in: 'Ashby', do: 'rule-province' } }] }]
  expect(JSON.stringify(unwrap(wrap(plan), contents.PLAN).value)).toBe(JSON.stringify(plan))
})
