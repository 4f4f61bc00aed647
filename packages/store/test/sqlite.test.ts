import { expect, onTestFinished, test } from 'vitest'
import { openStore } from '../src/index.ts'

async function withCampaign(name) {
  const store = await openStore(':memory:')
  onTestFinished(store.close)
  const { id } = await store.campaigns.create({ name, secret: 'secret', seats: [], entries: [] })
  return { store, id }
}

test('text is kept as written, and never cut short at a NUL', async () => {
  const { store, id } = await withCampaign('Ærøskøbing 🏰')
  expect((await store.campaigns.find(id)).name).toBe('Ærøskøbing 🏰')
  await expect(withCampaign('Before\0after')).rejects.toThrow('NUL')
})

test('bytes come back as a Buffer, as they do from PostgreSQL', async () => {
  const { store, id } = await withCampaign('Test')
  const bytes = Buffer.from([0, 255, 1, 0])
  await store.mapImages.save(id, { type: 'image/png', bytes }, 1, 1)
  expect((await store.mapImages.file(id)).bytes.toString('hex')).toBe('00ff0100')
})
