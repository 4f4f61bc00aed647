import { pathToFileURL } from 'node:url'
import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { FIRST_ROUND, VALE } from './vale.ts'

const LETTER = ['**Hail**, [cousin](https://example.org/#7).', ...'1234567890'].join('\n\n').concat('\n\nMedoere’s end')
const OFFER = { to: 'brenna', title: 'The Mill Pact', gives: { gb: 3 }, text: 'We keep *faith* at the weir.' }
const RULE = { do: 'rule-holding', in: 'Redford', type: 'law', rp: 9 }

function vale(server) {
  const { campaign, tokens } = server.found({ ...VALE, start: FIRST_ROUND })
  const seat = (id) => server.api(tokens.regents[id] ?? tokens[id]).campaign(campaign)
  return { tokens, seat }
}

test('the chronicle and its replay give letters and treaties in full', async ({ server, visit }) => {
  const { tokens, seat } = vale(server)
  await seat('corvin').command({ type: 'say', to: ['brenna'], text: LETTER })
  await seat('corvin').command({ type: 'offer', ...OFFER })
  const brenna = new Player(await visit(tokens.regents.brenna))
  const { page } = brenna
  async function read() {
    await expect(brenna.sentence('writes to').locator('strong')).toHaveText('Hail')
    await page.getByText('Medoere’s end').scrollIntoViewIfNeeded()
    await expect(page.getByText('Medoere’s end', { exact: true })).toBeInViewport({ ratio: 0.9 })
    await expect(brenna.sentence('The Mill Pact')).toContainText('3 GB')
    await expect(brenna.sentence('The Mill Pact').locator('em')).toHaveText('faith')
    await brenna.field('Search the chronicle').fill("Medoere's")
    await expect(page.getByText('1 line found')).toBeVisible()
    await brenna.field('Search the chronicle').fill('weir')
    await expect(brenna.sentence('The Mill Pact')).toBeVisible()
  }
  await brenna.open('History')
  await read()
  const [file] = await Promise.all([page.waitForEvent('download'), brenna.button('Save as a replay').click()])
  await file.saveAs(test.info().outputPath('replay.html'))
  await page.goto(pathToFileURL(test.info().outputPath('replay.html')).href)
  await read()
})

test('the newest line leads to the present, and Compare runs forwards', async ({ server, visit }) => {
  const { tokens, seat } = vale(server)
  await seat('brenna').command({ type: 'orders', ...FIRST_ROUND, orders: [RULE], ready: true })
  for (let played = 0; played < 6; played++) {
    const { turn, phase } = await seat('referee').summary()
    await seat('referee').command({ type: 'resolve', turn, phase })
  }
  await seat('corvin').command({ type: 'say', to: 'all', text: 'First' })
  const brenna = new Player(await visit(tokens.regents.brenna))
  const now = brenna.button('Now')
  await brenna.open('History')
  await brenna.moment('First').click()
  await seat('corvin').command({ type: 'say', to: 'all', text: 'Second' })
  await expect(brenna.sentence('Second')).toBeVisible()
  await expect(now).toBeDisabled()
  await brenna.moment('First').click()
  await expect(now).toBeEnabled()
  await brenna.moment('Second').click()
  await expect(now).toBeDisabled()

  const rise = /Law of Countess Brenna\s+1\s+→\s*became\s+2/
  const from = brenna.page.getByRole('combobox', { name: 'From' })
  await brenna.button('Compare').click()
  await brenna.button('Play').click()
  await expect(now).toBeEnabled()
  expect(Number(await from.inputValue())).toBeLessThanOrEqual(Number(await brenna.field('Moment').inputValue()))
  await expect(brenna.section('Provinces')).toContainText(rise)
  await now.click()
  await from.selectOption({ label: 'The present' })
  await brenna.page.getByRole('combobox', { name: 'To' }).selectOption({ label: 'Spring of year 1, round 1' })
  await expect(brenna.section('Provinces')).toContainText(rise)
})
