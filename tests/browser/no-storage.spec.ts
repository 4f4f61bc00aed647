import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { VALE } from './vale.ts'

const FAULTS = {
  full: () => {
    for (let size = 2 ** 22, count = 0; size >= 1;)
      try {
        localStorage.setItem(String(count++), 'x'.repeat(size))
      } catch {
        size /= 2
      }
  },
  /** As in a browser that is told to keep no site data. */
  blocked: () => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied for this document.', 'SecurityError')
        },
      })
  },
}

for (const [state, fault] of Object.entries(FAULTS))
  test(`with storage ${state}, every page opens and a letter outlasts an outage`, async ({ server, visit }) => {
    const wren = { tradition: 'live-action', power: 6, schools: { aura: 1 } }
    const { campaign, tokens } = server.found({ ...VALE, characters: { wren } })
    const player = new Player(await visit(tokens.regents.brenna))
    const { page } = player
    await player.seesDate('maintenance')
    await page.evaluate(() => localStorage.clear())
    await page.addInitScript(fault)
    await page.reload()

    await player.open('Messages')
    await player.field('Your words').fill('Peace to all')
    await page.getByRole('alert').filter({ hasText: 'full or blocked' }).getByRole('button').click()
    for await (const tab of player.tour()) await expect(page.getByText('could not be drawn'), tab).toBeHidden()
    await player.open('Messages')
    await expect(player.field('Your words')).toHaveValue('Peace to all')
    await server.kill()
    await page.getByRole('button', { name: /^(Send|Proclaim)/ }).click()
    await expect(player.section('Waiting to be sent')).toBeVisible()
    await server.start()
    await expect(player.section('Waiting to be sent')).toBeHidden()
    const { events } = await server.api(tokens.regents.corvin).campaign(campaign).events(0)
    expect(events.filter(({ text }) => text === 'Peace to all')).toHaveLength(1)

    await page.goto(server.link(tokens.characters.wren))
    await page.getByRole('link', { name: 'Open the field screen' }).click()
    await expect(page.locator('[data-signal]')).toHaveText('All sent. Keep this page open.')

    await page.goto(server.link(server.tokens.host))
    await page.getByRole('link', { name: 'New campaign' }).click()
    await player.field('Title of the story').fill('An empty stage')
    await player.button('Begin as referee').click()
    await expect(page).toHaveURL(/\/referee/)
  })
