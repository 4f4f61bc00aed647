import { eventSchema } from '@leyline/events'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { EMPTY_STAGE, readSheet, starterOf, TRADITIONS } from '../src/index.ts'

const { Sheet, PersonalSpell } = z.toJSONSchema(eventSchema).$defs

function storedFields({ anyOf }, tradition) {
  return Object.keys(anyOf.find(({ properties }) => properties.tradition.const === tradition)?.properties ?? {}).sort()
}

// The compiler holds only the fields that all traditions share against the events.
test.each(TRADITIONS)('the log’s format has every field of a sheet and a spell: $id', (tradition) => {
  const { id, sheetSchema, spellSchema } = tradition
  expect(storedFields(Sheet, id)).toEqual(['id', ...Object.keys(sheetSchema.shape)].sort())
  expect(storedFields(PersonalSpell, id)).toEqual(spellSchema ? ['id', ...Object.keys(spellSchema.shape)].sort() : [])

  const events = [
    { type: 'sheet-written', sheet: readSheet('wren', { tradition: id }) },
    { type: 'spellbook-written', spells: starterOf(tradition, EMPTY_STAGE), starter: id },
  ]
  for (const event of events) expect(eventSchema.safeParse(event).error).toBeUndefined()
})
