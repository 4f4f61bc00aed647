import { expect, test } from './fixture.ts'
import { Player } from './player.ts'

const PHONE = { viewport: { width: 360, height: 680 } }
const WREN = { tradition: 'live-action', power: 6, schools: { aura: 1 } }

test('the field screen opens from a home screen that shares nothing with the browser', async ({
  server,
  visit,
  browser,
}) => {
  const { campaign, tokens } = server.found({ name: 'The Ford', characters: { wren: WREN } })
  const safari = await visit(tokens.characters.wren, PHONE)
  await safari.getByRole('link', { name: 'Open the field screen' }).click()
  await expect(safari.locator('[data-power]')).toHaveText('6')
  const { data } = await (await safari.context().newCDPSession(safari)).send('Page.getAppManifest')
  expect(data).not.toContain(tokens.characters.wren)
  const start = server.origin + JSON.parse(data).start_url

  const [app, late] = [new Player(await browser.newPage(PHONE)), new Player(await browser.newPage(PHONE))]
  async function paste({ page }, token) {
    await page.getByLabel('Your link').fill(server.link(token))
    await page.getByRole('button', { name: 'Open my seat' }).click()
  }
  for (let launch = 0; launch < 2; launch++) {
    await app.page.goto('about:blank')
    await app.page.goto(start)
    await expect(app.page.locator('[data-signal]')).toHaveText('All sent. Ready for offline.')
  }

  // Its code is spent, so another app asks for the link.
  await late.page.goto(start)
  await paste(late, 'mistaken')
  await expect(late.page.getByText('This needs a link that works')).toBeVisible()
  await paste(late, tokens.characters.wren)
  await expect(late.page.locator('[data-power]')).toHaveText('6')

  const renewed = await server.api(tokens.referee).campaign(campaign).renewLink('wren')
  await expect(app.page.locator('[data-signal]')).toContainText('Link ended')
  await paste(app, renewed)
  await expect(app.page.locator('[data-signal]')).toContainText('All sent')
  for (const { page } of [app, late]) await page.close()
})
