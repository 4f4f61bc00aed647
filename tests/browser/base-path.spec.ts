import { freePort, HAS_CADDY, HAS_NGINX, startCaddy, startNginx } from '../proxies.ts'
import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { VALE } from './vale.ts'

// A service worker needs more than `ignoreHTTPSErrors`.
test.use({
  ignoreHTTPSErrors: true,
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, args: [...launchOptions.args, '--ignore-certificate-errors'] }),
    { scope: 'worker' },
  ],
})

const WREN = { tradition: 'live-action', power: 6, schools: { aura: 1 } }

for (const [name, isInstalled, start] of [
  ['Caddy', HAS_CADDY, startCaddy],
  ['nginx', HAS_NGINX, startNginx],
])
  test(`behind ${name}, everything stays under the path of the public address`, async ({ server, visit, request }) => {
    test.skip(!isInstalled, `${name} is not installed. Debian has it, and .ci/run installs it.`)
    const { campaign, tokens } = server.found({ ...VALE, characters: { wren: WREN } })
    const corvin = server.api(tokens.regents.corvin).campaign(campaign)
    const site = `https://127.0.0.1:${await freePort()}/leyline`
    const stop = start(server.folder, site, [server.origin])
    try {
      await server.kill()
      await server.start('--public-url', site)
      await expect(async () => expect(await request.get(`${site}/healthz`)).toBeOK()).toPass()

      const player = new Player(await visit(tokens.regents.brenna))
      const { page } = player
      await expect(page).toHaveURL(`${site}/c/${campaign}/brenna`)
      expect(await page.context().cookies()).toMatchObject([{ path: '/leyline/api', secure: true, httpOnly: true }])
      const strays = []
      page
        .context()
        .on('request', (sent) => /^http/.test(sent.url()) && !sent.url().startsWith(site) && strays.push(sent.url()))
      page.on('response', (answer) => answer.status() === 404 && strays.push(answer.url()))
      const linksAway = () =>
        page
          .locator('a[href]')
          .evaluateAll((links, site) => links.map(({ href }) => href).filter((href) => !href.startsWith(site)), site)

      await page.reload()
      for await (const tab of player.tour()) expect(await linksAway(), tab).toEqual([])
      await corvin.command({ type: 'say', to: 'all', text: 'Come to Greyfen' })
      await player.open('Messages')
      await expect(page.getByRole('main')).toContainText('Come to Greyfen')
      await player.open('Orders')
      await player.ready()
      await expect.poll(async () => JSON.stringify(await corvin.events(0))).toMatch(/"regent":"brenna","ready":true/)

      await player.open('Notices')
      await player.button('Set up Calendar').click()
      const feed = await player.field('Address of your deadlines').inputValue()
      expect(await (await request.get(feed)).text()).toContain('BEGIN:VCALENDAR')

      await page.goto(server.link(tokens.characters.wren))
      await page.getByRole('link', { name: 'Open the field screen' }).click()
      await expect(page.locator('[data-signal]')).toHaveText('All sent. Ready for offline.')
      await page.context().setOffline(true)
      await page.reload()
      await expect(page.locator('[data-power]')).toHaveText('6')
      await page.context().setOffline(false)

      await page.goto(site)
      page.on('dialog', (dialog) => dialog.accept())
      await page
        .getByRole('button', { name: /^Forget/ })
        .first()
        .click()
      await expect.poll(() => page.context().cookies()).toHaveLength(1)

      await page.goto(server.link(server.tokens.host))
      await page.getByRole('link', { name: 'New campaign' }).click()
      await player.field('Title of the story').fill('An empty stage')
      await player.button('Begin as referee').click()
      await player.open('Referee')
      await player.field('Spectators').getByRole('button', { name: 'New link' }).click()
      expect(await player.field('Link for Spectators').inputValue()).toContain(`${site}/join#`)
      expect(strays).toEqual([])
    } finally {
      await stop()
    }
  })
