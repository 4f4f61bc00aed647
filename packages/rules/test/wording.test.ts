import { expect, test } from 'vitest'
import { z } from 'zod'
import { faultOf } from '../src/kernel/wording.ts'

const tagged = z.discriminatedUnion('do', [z.object({ do: z.literal('a') }), z.object({ do: z.literal('b') })])
const readers = z.union([z.literal('all'), z.array(z.string()).max(1)])

const CASES = [
  [z.int().min(0), -1, 'This must be 0 or more.'],
  [z.int().min(-5000), -5001, 'This must be −5,000 or more.'],
  [z.number().positive(), 0, 'This must be more than 0.'],
  [z.int().max(9), 10, 'This must be 9 or less.'],
  [z.int(), 1e30, 'This number has too many digits.'],
  [z.int(), 1.5, 'This must be a whole number.'],
  [z.int(), NaN, 'This must be a number.'],
  [z.int(), undefined, 'This is missing.'],
  [z.int().multipleOf(5), 7, 'This must be a multiple of 5.'],
  [z.string().min(1), '', 'This cannot be empty.'],
  [z.string().max(2), 'abc', 'This must have at most 2 characters.'],
  [z.array(z.int()).min(2), [1], 'This must have at least 2 items.'],
  [z.email(), 'x', 'This must be an e-mail address.'],
  [z.string().regex(/^a/), 'x', 'This is not in a form that can be used.'],
  [z.string().regex(/^a/, 'Begin with a'), 'x', 'Begin with a.'],
  [z.enum(['law', 'guild']), 'x', 'This must be "law" or "guild".'],
  [z.strictObject({}), { colour: 1 }, 'There is no place here for "colour".'],
  [tagged, { do: 'c' }, 'This must be "a" or "b".'],
  [readers, 3, 'This must be "all" or a list.'],
  [readers, [3], '0: This must be text.'],
  [z.record(z.string().max(1), z.int()), { ab: 1 }, 'This must have at most 1 character.'],
  [z.map(z.object({}), z.int()), new Map([[{}, 'x']]), 'This must be a number.'],
  [z.custom(() => false), 1, 'This is not in a form that can be used.'],
]

test('every kind of fault has its sentence', () => {
  expect(CASES.map(([schema, value]) => faultOf(schema, value))).toEqual(CASES.map(([, , sentence]) => sentence))
  const reached = new Set(CASES.map(([schema, value]) => schema.safeParse(value).error.issues[0].code))
  expect([...reached].sort()).toEqual(Object.values(z.ZodIssueCode).sort())
})

test('no value draws the validator’s own words from any schema', () => {
  const rare = [z.date(), z.never(), z.bigint(), z.uuid(), z.tuple([z.int()]), z.xor([z.int(), z.number()])]
  const values = [undefined, null, NaN, Infinity, -1, 0.5, 1n, '', 'x', true, [], [[], []], {}, { do: {} }, Symbol()]
  for (const schema of [...CASES.map(([schema]) => schema), ...rare])
    for (const value of values)
      expect(faultOf(schema, value) ?? '').not.toMatch(
        /invalid|expected|received|too (small|big)|unrecognized|undefined|[<>]/i,
      )
})
