import { AxeBuilder } from '@axe-core/playwright'
import type { Locator, Page } from '@playwright/test'
import { expect, test } from './fixture.ts'
import { finishPhase, Player } from './player.ts'
import { FIRST_ROUND, VALE } from './vale.ts'

test.use({ demo: true })

const PHONE = { viewport: { width: 360, height: 740 } }

/** Fails the test, and lets it go on, for each serious or critical fault in either colour scheme. */
async function audit(page: Page, what: string): Promise<void> {
  await expect(page.locator('[aria-busy=true]').or(page.getByText('Loading…'))).toHaveCount(0)
  await expect(page.getByText(/could not be (drawn|fetched)/), what).toHaveCount(0)
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme })
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
    // Only colours differ between the schemes.
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block'])
    const faults = (await axe.analyze()).violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0]?.html} ${nodes[0]?.failureSummary}`)
    expect.soft(faults, `${what}, ${colorScheme}`).toEqual([])
  }
}

/** Audits every tab that the seat has, and every view that a tab switches between. */
async function auditTabs(page: Page): Promise<void> {
  for await (const title of new Player(page).tour()) {
    await audit(page, title)
    for (const view of (await page.locator('main > [data-switch] button[aria-pressed]').all()).slice(1)) {
      await view.click()
      await audit(page, `${title}: ${await view.innerText()}`)
    }
  }
}

test('axe finds no serious fault on a regent’s pages', async ({ server, visit }) => {
  const player = new Player(await visit(server.tokens.sylvane, { reducedMotion: 'reduce' }))
  const { page } = player
  await auditTabs(page)
  await player.open('Orders')
  await finishPhase([player], 'round 1')
  await finishPhase([player], 'round 2')
  await player.button('Add an order').click()
  await player.button('Legend').click()
  await audit(page, 'the kinds of order, the legend and a playback')
  await player.button('Forge a ley line').click()
  await player.button('Layers').click()
  await audit(page, 'an order’s form, and the layers')
  await player.button('Cancel').click()
  await player.button('List').click()
  await player.section('The map as a table').getByRole('button', { name: 'Orrow' }).click()
  await audit(page, 'the table, and a province')

  await player.open('History')
  const [file] = await Promise.all([page.waitForEvent('download'), player.button('Save as a replay').click()])
  await file.saveAs(test.info().outputPath('replay.html'))
  await page.goto(`file://${test.info().outputPath('replay.html')}`)
  await player.section('Standings').waitFor()
  await audit(page, 'a replay')
})

test('axe finds no serious fault on the referee’s pages', async ({ server, visit }) => {
  await auditTabs(await visit(server.tokens.referee))
})

test('axe finds no serious fault on a spectator’s phone', async ({ server, visit }) => {
  await auditTabs(await visit(server.tokens.spectator, PHONE))
})

test('axe finds no serious fault in the reactions, the review or the archive', async ({ server, visit }) => {
  const options = { bidding: 'declared', review: true }
  const regents = { ...VALE.regents, brenna: { ...VALE.regents.brenna, bot: 'passive' } }
  const { campaign, tokens } = server.found({ ...VALE, start: FIRST_ROUND, options, regents })
  const forger = server.api(tokens.regents.ysolde).campaign(campaign)
  const orders = [{ do: 'forge-ley-line', path: ['Highmoor', 'Thornwick', 'Greyfen'] }]
  await forger.command({ type: 'orders', ...FIRST_ROUND, orders, ready: true })
  const rival = new Player(await visit(tokens.regents.corvin, PHONE))
  await finishPhase([rival], 'reactions')
  await rival.field('Your side').selectOption('Oppose')
  await audit(rival.page, 'the reactions')
  await rival.button('Seal my bids').click()
  await forger.command({ type: 'bid', ...FIRST_ROUND, bids: [], ready: true })

  const referee = new Player(await visit(tokens.referee))
  await referee.field('Read the draft as').selectOption('ysolde')
  await audit(referee.page, 'the review')
  await audit(rival.page, 'waiting for the review')
  referee.page.once('dialog', (dialog) => dialog.accept())
  await referee.button('Publish').click()
  await rival.seesDate('round 2')

  await server.api(tokens.referee).campaign(campaign).command({ type: 'end', archive: true })
  await rival.page.getByRole('link', { name: 'Read the archive' }).click()
  await rival.page.getByText('This is the archive').waitFor()
  await auditTabs(rival.page)
})

test('axe finds no serious fault at a character’s seat', async ({ server, visit }) => {
  const characters = {
    ione: { tradition: 'mystic', level: 3, spells: ['gust'] },
    tam: { tradition: 'druid', gifted: true, skills: { elder: 10 }, spells: { 'green-again': 1 } },
    wren: { tradition: 'live-action', power: 6, schools: { aura: 1, battle: 2 } },
  }
  const scenes = [{ title: 'At the ford', present: Object.keys(characters) }]
  const { tokens } = server.found({ name: 'The Ford', characters, scenes })
  await auditTabs(await visit(tokens.characters.ione, PHONE))
  const druid = await visit(tokens.characters.tam, PHONE)
  await druid.getByText('At the ford').first().waitFor()
  await audit(druid, 'a druid’s scene')
  const mage = await visit(tokens.characters.wren, PHONE)
  await mage.getByRole('link', { name: 'Open the field screen' }).click()
  await mage.locator('[data-signal]').waitFor()
  await audit(mage, 'the field screen')
})

test('axe finds no serious fault outside a campaign', async ({ server, visit }) => {
  const page = await visit(server.tokens.sylvane)
  await page.getByRole('navigation', { name: 'Views' }).waitFor()
  await page.goto(server.link(server.tokens.host))
  await page.getByRole('button', { name: 'Links' }).click()
  await audit(page, 'home')
  for (const path of ['/join#spoiled', '/c/nowhere/nobody', '/field', '/new']) {
    await page.goto(server.origin + path)
    await page.getByRole('heading').first().waitFor()
    await audit(page, path)
  }

  await page.getByLabel('Provinces', { exact: true }).fill('12')
  await page.getByLabel('Seed', { exact: true }).press('Enter')
  const panes = page.locator('.tabs button')
  await panes.first().waitFor()
  for (const pane of await panes.all()) {
    await pane.click()
    await audit(page, `the editor: ${await pane.innerText()}`)
  }
})

test('a whole season is played by keyboard alone, on a phone’s width', async ({ server, visit }) => {
  const player = new Player(await visit(server.tokens.sylvane, PHONE))
  const { page } = player
  async function reach(control: Locator, key = 'Tab'): Promise<void> {
    await control.waitFor()
    for (let presses = 0; presses < 150; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) break
      await page.keyboard.press(key)
    }
    await expect(control).toBeFocused()
    await expect(control).toBeInViewport()
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width)
  }
  async function press(control: Locator, key = 'Tab'): Promise<void> {
    await reach(control, key)
    await expect(control).toBeEnabled()
    await page.keyboard.press('Enter')
  }
  async function finish(next: string): Promise<void> {
    await press(player.button('I am ready'))
    await player.seesDate(next)
  }

  await press(player.button('Skip the tabs'))
  await press(player.button('Skip the guide'))
  await finish('round 1')
  await press(player.button('Add an order'), 'Shift+Tab')
  await reach(player.field('Find an order'))
  await page.keyboard.type('create')
  await page.keyboard.press('Enter')
  await reach(page.getByRole('combobox', { name: 'Province', exact: true }))
  await page.keyboard.type('Farlight')
  await reach(page.getByRole('combobox', { name: 'Holding', exact: true }))
  await page.keyboard.type('guild')
  await press(player.button('Save order'))
  await expect(player.button('Add an order')).toBeFocused()
  await finish('round 2')
  await expect(page.locator('[data-announcer]')).toContainText(/Sylvane.*guild holding in Farlight/)

  await press(player.button('List'))
  await press(player.section('The map as a table').getByRole('button', { name: 'Eldergrove' }), 'Shift+Tab')
  await expect(page.getByRole('heading', { name: 'Eldergrove' })).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(player.section('The map as a table').getByRole('button', { name: 'Eldergrove' })).toBeFocused()
  await press(player.button('I am ready'), 'Shift+Tab')
  await player.seesDate('round 3')
  await finish('maintenance')
})
