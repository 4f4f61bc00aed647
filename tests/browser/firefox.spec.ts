import { launch, type Browser, type Page } from 'puppeteer-core'
import { findFirefox } from '../../scripts/browsers.mjs'
import { expect, test } from './fixture.ts'
import { VALE } from './vale.ts'

// Playwright needs a Firefox of its own making. Puppeteer drives an ordinary one, over WebDriver BiDi.

/** With no names looked up and its services off, Firefox reaches the test's own server and nothing else. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'dom.push.connection.enabled': false,
  'browser.region.network.url': '',
}

/** As much of a `Player` as one turn needs. */
class FirefoxPlayer {
  constructor(readonly page: Page) {}

  /** Clicks once an element is enabled and uncovered. Puppeteer's own locators can wait for ever in Firefox. */
  async click(xpath: string): Promise<void> {
    await this.page.bringToFront()
    await expect(async () => {
      const { x, y } = await this.page.$eval(`xpath/${xpath}`, (element) => {
        element.scrollIntoView({ block: 'nearest' })
        const { left, top, width, height } = element.getBoundingClientRect()
        const [x, y] = [left + width / 2, top + height / 2]
        const isFree = element.contains(document.elementFromPoint(x, y))
        if (!isFree || element.matches(':disabled, [aria-disabled=true]')) throw new Error('It cannot be clicked yet')
        return { x, y }
      })
      await this.page.mouse.click(x, y)
    }, xpath).toPass({ timeout: 60_000 })
  }

  press(name: string): Promise<void> {
    return this.click(`//*[self::button or self::a][normalize-space()="${name}"]`)
  }

  reads(within: string): Promise<string> {
    return this.page.$$eval(within, (all) => all.map((each) => each.textContent).join())
  }

  async sees(words: string, within = 'main'): Promise<void> {
    await expect.poll(() => this.reads(within)).toContain(words)
  }

  async save(): Promise<void> {
    await this.press('Save order')
    await this.sees('Draft saved')
  }
}

let firefox: Browser

test.skip(!findFirefox(), 'Firefox is not installed')
test.afterEach(async () => {
  const pages = test.info().status === 'passed' ? [] : ((await firefox?.pages()) ?? [])
  for (const [index, page] of pages.entries()) await page.screenshot({ path: test.info().outputPath(`${index}.png`) })
  await firefox?.close()
})

test('a whole turn is played in Firefox', async ({ server }) => {
  firefox = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: OFFLINE,
    timeout: 120_000,
  })
  const regents = { ...VALE.regents, corvin: { ...VALE.regents.corvin, bot: 'passive' } }
  const { tokens } = server.found({ ...VALE, regents })
  const errors = []
  async function visit(token, viewport) {
    const page = await (await firefox.createBrowserContext()).newPage()
    page.setDefaultTimeout(60_000)
    page.on('pageerror', (error) => errors.push(error))
    await page.setViewport(viewport)
    await page.goto(server.link(token))
    return new FirefoxPlayer(page)
  }
  const ysolde = await visit(tokens.regents.ysolde, { width: 1440, height: 900 })
  const brenna = await visit(tokens.regents.brenna, { width: 360, height: 740 })
  async function finishPhase(next) {
    for (const player of [ysolde, brenna]) await player.press('I am ready')
    for (const player of [ysolde, brenna]) await player.sees(next, '[data-date]')
  }

  await brenna.press('Change a setting')
  await brenna.press('Set taxes')
  await brenna.sees('Rate')
  await brenna.page.select('xpath///select[@id=//label[.="Rate"]/@for]', JSON.stringify('light'))
  await brenna.save()
  await finishPhase('round 1')

  await ysolde.press('Add an order')
  await ysolde.press('Forge a ley line')
  for (const id of ['Highmoor', 'Greyfen']) await ysolde.click(`//*[@data-province="${id}"]`)
  await ysolde.sees('Highmoor → Thornwick → Greyfen')
  await ysolde.click('//label[normalize-space()="Name"]/input')
  await ysolde.page.keyboard.type('Whisperway')
  await ysolde.page.reload()
  await ysolde.save()
  await finishPhase('round 2')
  await expect.poll(() => ysolde.page.$('[data-line="Whisperway"]').then(Boolean)).toBe(true)
  expect(await brenna.page.$('[data-line]')).toBeNull()

  await server.kill()
  for (const player of [ysolde, brenna]) await player.sees('Reconnecting…', 'body')
  await server.start()
  // The notice moves the page as it goes, so a click that was aimed before then would miss.
  for (const player of [ysolde, brenna]) await expect.poll(() => player.reads('body')).not.toContain('Reconnecting…')
  await brenna.press('Add an order')
  await brenna.press('Ply a trade')
  await brenna.save()
  await finishPhase('round 3')
  await finishPhase('Summer of year 1')

  await ysolde.press('News')
  await ysolde.sees('Report to Ysolde the Grey')
  await ysolde.press('History')
  await ysolde.sees('forges the ley line “Whisperway”')
  await brenna.press('World')
  await brenna.sees('Ply a trade')
  await brenna.sees('Light')
  // Firefox counts each socket that the restart refused as an error of the page.
  expect(errors.filter(({ message }) => !message.includes('/live?'))).toEqual([])
})
