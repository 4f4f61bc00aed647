import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { EVENT_FORMAT, EVENT_TYPES, eventSchema } from '../src/index.ts'
import { PARTS } from '../src/parts.ts'

const FOLDER = new URL('../formats/', import.meta.url)
const file = new URL(`${EVENT_FORMAT}.json`, FOLDER)

/** Every event and record by its name, less the prose, which may be reworded at any time. */
const shapes = z.toJSONSchema(eventSchema, { override: ({ jsonSchema }) => delete jsonSchema.description }).$defs!

// A release freezes its format, and never one that is frozen already.
if (process.env.FREEZE_FORMAT && !existsSync(file)) {
  const lines = Object.keys(shapes)
    .sort()
    .map((name) => `${JSON.stringify(name)}: ${JSON.stringify(shapes[name])}`)
  writeFileSync(file, `{\n${lines.join(',\n')}\n}\n`)
}

test('a released format does not change without an upgrade step', () => {
  const latest = Math.max(...readdirSync(FOLDER).map((name) => Number.parseInt(name)))
  expect(EVENT_FORMAT, 'a released step has been taken out of steps.ts').toBeGreaterThanOrEqual(latest)
  if (EVENT_FORMAT > latest) return
  const released = JSON.parse(readFileSync(file, 'utf8'))
  for (const name of new Set([...Object.keys(released), ...Object.keys(shapes)]))
    expect(shapes[name], `${name} is not as format ${latest} was released. Add a step to steps.ts`).toEqual(
      released[name],
    )
})

test('no released type of event is taken away', () => {
  for (const name of readdirSync(FOLDER)) {
    const released = Object.keys(JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')))
    expect(EVENT_TYPES).toEqual(expect.arrayContaining(released.filter((shape) => /^[a-z]/.test(shape))))
  }
})

/** The shapes that each kind of record takes. */
const KINDS = {
  options: ['Options'],
  ruleset: ['Ruleset'],
  province: ['Province', 'ProvinceStanding'],
  holding: ['Holding'],
  regent: ['Regent'],
  unit: ['Unit'],
  domain: ['Domain', 'DomainSetup'],
  line: ['Line', 'Span'],
  treaty: ['Treaty', 'Offer'],
  order: ['StoredOrder'],
  ruling: ['StoredRuling'],
  bid: ['Bid'],
  sheet: ['Sheet'],
  spell: ['PersonalSpell'],
}

function partsIn(shape, path = []) {
  if (shape.$ref) {
    const name = shape.$ref.split('/').at(-1)
    const kind = name === 'Event' ? 'event' : Object.keys(KINDS).find((each) => KINDS[each].includes(name))
    return kind ? [[path.join('.'), kind]] : partsIn(shapes[name], path)
  }
  return [
    ...Object.entries(shape.properties ?? {}).flatMap(([key, field]) => partsIn(field, [...path, key])),
    ...[shape.items, shape.additionalProperties].flatMap((entry) => (entry ? partsIn(entry, [...path, '*']) : [])),
    ...(shape.anyOf ?? shape.oneOf ?? []).flatMap((option) => partsIn(option, path)),
  ]
}

test('an upgrade step finds each record wherever an event holds it', () => {
  const holders = [...EVENT_TYPES.map((type) => [type, [type]]), ...Object.entries(KINDS)]
  let found = 0
  for (const [kind, names] of holders) {
    const parts = names.flatMap((name) => partsIn(shapes[name])).filter(([path]) => path !== '')
    expect(PARTS[kind] ?? {}, `the parts of ${kind}`).toMatchObject(Object.fromEntries(parts))
    found += parts.length
  }
  expect(found).toBeGreaterThan(30)
})
