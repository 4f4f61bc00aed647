import { describe, expect, test } from 'vitest'
import { thawJson } from '../frozen.ts'
import { inputBreaches, losses, routeBreaches } from './compare.ts'
import { eventTypesIn, schemaOfHelp } from './describe.ts'

const [TEXT, WHOLE] = [{ type: 'string' }, { type: 'integer' }]
const object = (properties, ...required) => ({ type: 'object', properties, required })
const tagged = (type, fields) => object({ type: { const: type }, ...fields }, 'type')

describe('an input', () => {
  const closed = { ...object({ a: TEXT }), additionalProperties: false }
  const map = (values, keys) => ({ type: 'object', additionalProperties: values, propertyNames: keys })
  const compare = (old, today) => inputBreaches({ x: old }, { x: today })
  const tree = (leaf) => ({ $ref: '#/$defs/tree', $defs: { tree: object({ leaf, branch: { $ref: '#/$defs/tree' } }) } })

  test.each([
    ['gain an optional field', object({ a: TEXT }), object({ a: TEXT, b: TEXT })],
    ['stop requiring a field', object({ a: TEXT }, 'a'), object({ a: TEXT })],
    ['gain a choice', { enum: ['a'] }, { enum: ['a', 'b'] }],
    ['take any text in place of choices', { ...TEXT, enum: ['a'] }, { ...TEXT, minLength: 1 }],
    ['take fractions', { ...WHOLE, maximum: 3 }, { type: 'number', maximum: 4 }],
    ['gain a kind, in any place', { anyOf: [tagged('a')] }, { oneOf: [tagged('b'), tagged('a')] }],
    ['move behind a reference', TEXT, { $ref: '#/$defs/text', $defs: { text: TEXT } }],
    ['take any key in place of its fields', closed, map(TEXT, { ...TEXT, minLength: 1 })],
    ['hold itself', tree(TEXT), tree(TEXT)],
  ])('may %s', (_, old, today) => expect(compare(old, today)).toEqual([]))

  test.each([
    ['x.a is gone', object({ a: TEXT }), object({})],
    ['x.b is newly required', object({}), object({ b: TEXT }, 'b')],
    ['x no longer takes "b"', { enum: ['a', 'b'] }, { enum: ['a'] }],
    ['x no longer takes string', TEXT, { ...TEXT, enum: ['a'] }],
    ['x no longer takes null', { type: ['string', 'null'] }, TEXT],
    ['x no longer takes number', { type: 'number' }, WHOLE],
    ['x is narrowed: its minimum is 1', { ...WHOLE, minimum: 0 }, { ...WHOLE, minimum: 1 }],
    ['x[] is narrowed: its maxLength is 9', { items: TEXT }, { items: { ...TEXT, maxLength: 9 } }],
    ['x is narrowed: its pattern is "^a"', TEXT, { ...TEXT, pattern: '^a' }],
    ['x has another default', { default: 1 }, { default: 2 }],
    ['x.* no longer takes anything', object({}), { ...object({}), additionalProperties: false }],
    ['x no longer takes {type: b}', { anyOf: [tagged('a'), tagged('b')] }, { anyOf: [tagged('a')] }],
    [
      'x {type: b}.c is gone',
      { anyOf: [tagged('a'), tagged('b', { c: TEXT })] },
      { anyOf: [tagged('a', { c: TEXT }), tagged('b')] },
    ],
    ['x.a no longer takes string', closed, map(WHOLE, TEXT)],
    ['x.a is gone', closed, map(TEXT, { enum: ['b'] })],
    ['x.leaf no longer takes string', tree(TEXT), tree(WHOLE)],
  ])('fails with “%s”', (breach, old, today) => expect(compare(old, today)).toEqual([breach]))
})

describe('a route', () => {
  const answering = (schema, more, schemas) => ({
    paths: { '/a': { get: { responses: { 200: { content: { json: { schema } } } }, ...more } } },
    components: { schemas },
  })
  const event = object({ n: WHOLE, type: TEXT }, 'n', 'type')
  const named = (...required) => ({
    Event: { oneOf: [{ allOf: [object({ n: WHOLE }, 'n'), tagged('a')] }, { $ref: '#/components/schemas/B' }] },
    B: object({ n: WHOLE, type: { ...TEXT, const: 'b' }, more: TEXT }, ...required),
  })
  const byName = (schemas) => answering({ $ref: '#/components/schemas/Event' }, {}, schemas)
  const query = (required) => ({ parameters: [{ name: 'q', required, schema: TEXT }] })

  test('may describe its answer more exactly, and take more', () => {
    expect(routeBreaches(answering(event), byName(named('n', 'type', 'more')))).toEqual([])
    expect(routeBreaches(answering(event), answering(event, query(false)))).toEqual([])
  })

  test.each([
    ['GET /a is gone', answering(event), { paths: { '/a': {} } }],
    ['GET /a parameters.q is gone', answering(event, query(false)), answering(event)],
    ['GET /a parameters.q is newly required', answering(event), answering(event, query(true))],
    ['GET /a newly requires a token', answering(event, { security: [] }), answering(event)],
    ['GET /a response 200 (json).n is gone', answering(event), answering(object({ type: TEXT }, 'type'))],
    ['GET /a response 200 (json).n may be left out', answering(event), byName(named('type'))],
    ['GET /a response 200 (json) may be null', answering(TEXT), answering({ type: ['string', 'null'] })],
  ])('fails with “%s”', (breach, old, today) => expect(routeBreaches(old, today)).toEqual([breach]))
})

describe('the description of 0.1.0', () => {
  const { openApi, commandLine, rulings } = thawJson('0.1.0', 'interface.json')
  const renaming = (from, to) =>
    routeBreaches(openApi, JSON.parse(JSON.stringify(openApi).replaceAll(`"${from}"`, `"${to}"`)))

  test.each([
    ['a command', 'publish', /commands request .* no longer takes \{type: publish\}/],
    ['a kind of order', 'sunder-ley-line', /orders\[\] no longer takes \{do: cast, spell: sunder-ley-line\}/],
    ['a field of an order', 'between', /\{do: cast, spell: sunder-ley-line\}\.between is gone/],
    ['a field of a scenario', 'besieger', /POST \/api\/campaigns request .*provinces.*besieger is gone/],
    ['a field of an answer', 'halted', /channels response 200 .*halted is gone/],
  ])('reaches %s', (_, name, breach) => expect(renaming(name, 'other')).toContainEqual(expect.stringMatching(breach)))

  test('reaches flags and rulings', () => {
    expect(commandLine['leyline serve'].properties).toMatchObject({
      '--port': { default: '8080' },
      $LEYLINE_PORT: TEXT,
    })
    expect(rulings['ruling give-item'].required).toEqual(['regent', 'item'])
    expect(eventTypesIn(openApi)).toEqual([])
  })
})

test('a help page is compared as an input', () => {
  const help = (usage, ...options) => ({
    go: schemaOfHelp(`Usage: go [options] ${usage}\n\nOptions:\n${options.map((line) => `  ${line}\n`).join('')}`),
  })
  const level = (choices) => `-l, --level <level>  how loud (choices: ${choices},\n                       env: LEVEL)`
  const old = help('[file...]', level('"low", "high"'), '--json  as JSON')
  expect(
    inputBreaches(old, help('[path...] [more]', '--json  as JSON', '--new  anew', level('"low", "high", "off"'))),
  ).toEqual([])
  expect(inputBreaches(old, help('<file>', level('"low"')))).toEqual([
    'go.argument 1 is newly required',
    'go.argument 1 no longer takes array',
    'go.-l no longer takes "high"',
    'go.--level no longer takes "high"',
    'go.$LEVEL no longer takes "high"',
    'go.--json is gone',
  ])
})

test('a value may gain facts, and lose or change none', () => {
  expect(losses({ a: [{ b: null }] }, { a: [{ b: null, c: 1 }], d: 2 }, 'x')).toEqual([])
  expect(losses({ a: null, b: [1], c: { d: 1 }, e: {} }, { b: [1, 2], c: { d: 2 }, e: [] }, 'x')).toEqual([
    'x.a is gone',
    'x.b had 1 entries, and has 2',
    'x.c.d was 1, and is 2',
    'x.e was {}, and is []',
  ])
})
