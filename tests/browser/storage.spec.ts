import { readFileSync } from 'node:fs'
import { expect, test } from './fixture.ts'
import { Player } from './player.ts'

/** A browser's storage as the client of release 0.1.0 left it, and the scenario that it was playing. */
const FROZEN = readFileSync(new URL('../releases/0.1.0/browser-storage.json', import.meta.url), 'utf8')
const CAST_AT = '1748779200000'

/** Founds that campaign again, and opens a browser that holds its seats and that storage, after `alter`. */
async function returning({ server, visit }, alter = (_storage) => undefined) {
  const frozen = JSON.parse(FROZEN)
  const { campaign, tokens } = server.found(frozen.scenario)
  // The new campaign has another id, and a cast of long ago would go to the referee.
  const storage = JSON.parse(FROZEN.replaceAll(frozen.campaign, campaign).replace(CAST_AT, String(Date.now() - 60_000)))
  alter(storage)
  const page = await visit(tokens.characters.wren)
  await expect(page.getByRole('link', { name: 'Open the field screen' })).toBeVisible()
  const restore = async () => {
    await page.goto(`${server.origin}/healthz`)
    await page.evaluate(async (storage) => {
      for (const [key, text] of Object.entries(storage.localStorage)) localStorage.setItem(key, text)
      const opening = indexedDB.open('keyval-store')
      opening.onupgradeneeded = () => opening.result.createObjectStore('keyval')
      await new Promise((resolve) => (opening.onsuccess = resolve))
      const writing = opening.result.transaction('keyval', 'readwrite')
      for (const [key, value] of Object.entries(storage.indexedDB)) writing.objectStore('keyval').put(value, key)
      await new Promise((resolve) => (writing.oncomplete = resolve))
    }, storage)
  }
  await restore()
  return { page, player: new Player(page), tokens, storage, restore }
}

function keyWith(storage, words: string): string {
  return Object.keys(storage.localStorage).find((key) => key.includes(words))!
}

function storedTexts(page): Promise<string[]> {
  return page.evaluate(() => Object.values(localStorage))
}

test('drafts that release 0.1.0 stored are still there', async ({ server, visit }) => {
  const { page, player, tokens } = await returning({ server, visit })
  await page.goto(server.link(tokens.regents.brenna))
  await expect(player.field('What you attempt')).toHaveValue('Drain the fen')
  await player.save()
  await expect(player.field('Your orders')).toContainText('Put a plan before the referee')
  await player.open('Plan')
  await expect(player.section('Round 1, Spring of year 1')).toContainText('Ashby')
  await expect(page.getByLabel('Suppose that it fails')).toBeChecked()
  await player.open('Messages')
  await expect(player.field('Your words')).toHaveValue('Peace to all, unless')
  await player.button('Treaties').click()
  await expect(player.field('Title')).toHaveValue('The Peace of the Ford')
  await expect(page.getByText('cannot be read')).toBeHidden()

  await page.goto(`${server.origin}/new`)
  await expect(player.province('Cinderfell')).toBeVisible()
  await player.button('Regents').click()
  await player.button('The Fen Witch').click()
  await player.field('Name').fill('The Moor Witch')
  await player.field('Name').press('Enter')
  await expect
    .poll(async () => JSON.stringify(await page.context().storageState({ indexedDB: true })))
    .toContain('Moor')
  await page.reload()
  await player.button('Regents').click()
  await expect(player.button('The Moor Witch')).toBeVisible()
})

test('a cast that release 0.1.0 made offline is delivered once', async ({ server, visit }) => {
  const { page, player, tokens, restore } = await returning({ server, visit })
  let hasSignal = false
  await page.routeWebSocket(/live/, (socket) => (hasSignal ? socket.connectToServer() : socket.close()))
  await page.goto(`${server.origin}/field`)
  await expect(page.locator('[data-signal]')).toHaveText('No signal. 1 act to send')
  await player.button('Ledger').click()
  await expect(player.field('Ledger of Wren')).toContainText('Glimmer Mail')

  hasSignal = true
  await expect(page.locator('[data-signal]')).toContainText('All sent')
  // As if the acknowledgement had been lost.
  await restore()
  await page.goto(`${server.origin}/field`)
  await expect(page.locator('[data-signal]')).toContainText('All sent')

  const referee = new Player(await visit(tokens.referee))
  await referee.open('Scenes')
  await referee.page.getByText('5 of 6 power').click()
  await expect(referee.section('Mages’ ledgers').locator('tbody tr')).toHaveText([/Glimmer Mail/])
  await expect(referee.section('Waiting for your word')).toBeHidden()
})

test('what a newer release stored is neither used, sent nor destroyed', async ({ server, visit }) => {
  const { page, player, tokens, storage } = await returning({ server, visit }, ({ localStorage, indexedDB }) => {
    for (const words of ['outbox', 'letter/']) {
      const key = keyWith({ localStorage }, words)
      localStorage[key] = `{"format":9999,"value":${localStorage[key]}}`
    }
    indexedDB['leyline/world'] = { format: 9999, value: indexedDB['leyline/world'] }
  })
  const warning = page.getByText('is from a newer release of Leyline')
  await page.goto(`${server.origin}/field`)
  await expect(warning).toBeVisible()
  await player.button('Understood').click()
  await expect(page.locator('[data-signal]')).toContainText('All sent')
  await player.button('Ledger').click()
  await expect(page.getByText('The ledger is empty')).toBeVisible()
  const outbox = keyWith(storage, 'outbox')
  expect(await page.evaluate((key) => localStorage.getItem(key), outbox)).toBe(storage.localStorage[outbox])

  await page.goto(server.link(tokens.regents.brenna))
  await player.open('Messages')
  await expect(warning).toBeVisible()
  await expect(player.field('Your words')).toHaveValue('')
  await player.field('Your words').fill('War')
  expect(await storedTexts(page)).toContain(storage.localStorage[keyWith(storage, 'letter/')])

  await page.goto(`${server.origin}/new`)
  await expect(warning).toBeVisible()
  await player.button('Start with an empty sea').click()
  await expect
    .poll(async () => JSON.stringify(await page.context().storageState({ indexedDB: true })))
    .toMatch(/unreadable\/\d+\/world.*The Fen Witch/)
})

test('damaged drafts are passed over, told of once, and kept', async ({ server, visit }) => {
  const { page, player, tokens } = await returning({ server, visit }, (storage) => {
    storage.localStorage[keyWith(storage, '"order"')] = '{"kind":"free-fo'
    storage.localStorage[keyWith(storage, '"plan"')] = '[{"turn":1}]'
  })
  await page.goto(server.link(tokens.regents.brenna))
  await expect(player.button('Add an order')).toBeVisible()
  await player.open('Plan')
  await expect(player.button('Try an order').first()).toBeVisible()
  await expect(page.getByText('is damaged')).toBeVisible()
  await player.button('Understood').click()

  await page.reload()
  await expect(player.button('Try an order').first()).toBeVisible()
  await expect(page.getByText('is damaged')).toBeHidden()
  expect(await storedTexts(page)).toEqual(expect.arrayContaining(['{"kind":"free-fo', '[{"turn":1}]']))
})
