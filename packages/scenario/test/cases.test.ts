import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { CampaignWorld } from '@leyline/campaign'
import { eventSchema } from '@leyline/events'
import { summarySchema } from '@leyline/campaign'
import { describe, expect, test, vi } from 'vitest'
import { playScriptFile } from '../src/node.ts'

const folder = join(import.meta.dirname, '../../../cases')
const files = readdirSync(folder, { recursive: true }).filter(
  (file) => file.endsWith('.yaml') && !file.includes('scenarios'),
)

const record = vi.spyOn(CampaignWorld.prototype, 'record')
const results = files.map((file) => [file, playScriptFile(join(folder, file))])
const recorded = record.mock.calls.map(([, event]) => JSON.parse(JSON.stringify(event)))

describe.each(results)('%s', (_, scripts) => {
  test.each(scripts)('$title', ({ shown, failures }) => {
    expect(failures).toEqual([])
    expect(shown).not.toEqual([])
    for (const { refused: _, ...summary } of shown) expect(summarySchema.safeParse(summary).error).toBeUndefined()
  })
})

test('every event that the cases record is as its schema says', () => {
  expect(recorded.length).toBeGreaterThan(10_000)
  expect(recorded.find((event) => !eventSchema.safeParse(event).success)).toBeUndefined()
})
