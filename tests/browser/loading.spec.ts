import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { FIRST_ROUND, VALE } from './vale.ts'

const WEB = new URL('../../dist/web/', import.meta.url)
const BUILT = Object.values(JSON.parse(readFileSync(new URL('manifest.json', WEB), 'utf8')))

function chunkOf(module: string): string {
  return `/${BUILT.find(({ name }) => name === module).file}`
}

/** Gathers what a page fetches, with the bytes that crossed the network for each, headers included. */
function watch(page) {
  const transfers = []
  page.on('requestfinished', (request) =>
    transfers.push(
      Promise.all([request.response(), request.sizes()]).then(([response, sizes]) => ({
        path: new URL(request.url()).pathname,
        encoding: response.headers()['content-encoding'],
        bytes: sizes.responseHeadersSize + sizes.responseBodySize,
      })),
    ),
  )
  return () => Promise.all(transfers)
}

test('a player’s first screen transfers at most 400 KB', async ({ server, page }) => {
  const { tokens } = server.found('cases/scenarios/southern-coast.yaml')
  const transfers = watch(page)
  await page.goto(server.link(Object.values(tokens.regents)[0]))
  await expect(new Player(page).button('I am ready')).toBeVisible()
  await expect(new Player(page).province('Edlin')).toBeVisible()
  await page.evaluate(() => document.fonts.ready)
  await page.waitForLoadState('networkidle')

  const fetched = await transfers()
  const total = fetched.reduce((sum, { bytes }) => sum + bytes, 0)
  const list = fetched.map(({ path, bytes }) => `${bytes} ${path}`).join('\n')
  test.info().annotations.push({ type: 'first screen', description: `${total} bytes` })
  const code = fetched.filter(({ path }) => /\.(js|css)$/.test(path))
  expect(new Set(code.map(({ encoding }) => encoding))).toEqual(new Set(['br']))
  expect(fetched.filter(({ path }) => path.endsWith('.woff2'))).toHaveLength(3)
  expect(total, list).toBeLessThanOrEqual(400_000)
})

test('the rest is fetched when it is first needed', async ({ server, page }) => {
  const characters = { ione: { tradition: 'mystic', level: 3, regent: 'brenna' } }
  const { campaign, tokens } = server.found({ ...VALE, characters, start: FIRST_ROUND })
  const player = new Player(page)
  const transfers = watch(page)
  const paths = async () => (await transfers()).map(({ path }) => path)
  const fetches = async (module: string, need: () => Promise<unknown>) => {
    expect(await paths()).not.toContain(chunkOf(module))
    await need()
    await expect.poll(paths).toContain(chunkOf(module))
  }
  await page.goto(server.link(tokens.regents.brenna))
  await expect(player.button('I am ready')).toBeVisible()

  await fetches('DomainTab', () => player.open('Domain'))
  await fetches('Planner', () => player.open('Plan'))
  await fetches('Scenes', () => player.open('Scenes'))
  await fetches('RulesTab', () => player.open('Rules'))
  await player.open('Messages')
  await fetches('markdown', () =>
    server.api(tokens.referee).campaign(campaign).command({ type: 'say', to: 'all', text: '**Hail**' }),
  )
  await expect(page.getByRole('article').locator('strong')).toHaveText('Hail')
  await fetches('Reports', () => player.open('Reports'))
  await fetches('HistoryTab', () => player.open('History'))
  await fetches('RefereeDesk', () => page.goto(server.link(tokens.referee)))
  await fetches('NewCampaign', () => page.goto(`${server.origin}/new`))
})

test('a view that cannot be fetched says so, and comes once the server is back', async ({ server, visit }) => {
  const player = new Player(await visit(server.found(VALE).tokens.regents.brenna))
  const failure = player.page.getByRole('alert').filter({ hasText: 'This view could not be fetched' })
  await expect(player.button('I am ready')).toBeVisible()
  await server.kill()
  await player.open('Domain')
  await failure.getByRole('button', { name: 'Try again' }).click()
  await expect(failure).toContainText('The server is still not answering')

  await server.start()
  await failure.getByRole('button', { name: 'Try again' }).click()
  await expect(player.section('Ledger')).toBeVisible()
})

test('a page that cannot be fetched can be tried again', async ({ server, page }) => {
  await page.route(`**${chunkOf('Home')}`, (route) => route.abort())
  await page.goto(server.origin)
  await expect(page.getByText('This page could not be fetched')).toBeVisible()
  await page.unrouteAll()
  await new Player(page).button('Try again').click()
  await expect(page.getByText('This browser holds no seat yet')).toBeVisible()
})

test('letters are read as plain text until Markdown can be fetched', async ({ server, page }) => {
  const { campaign, tokens } = server.found(VALE)
  for (const text of ['**Hail**', '**Farewell**'])
    await server.api(tokens.referee).campaign(campaign).command({ type: 'say', to: 'all', text })
  await page.route(`**${chunkOf('markdown')}`, (route) => route.abort())
  await page.goto(server.link(tokens.regents.brenna))
  await new Player(page).open('Messages')
  await expect(page.getByText('**Hail**', { exact: true })).toBeVisible()
  await expect(page.getByText('The formatting of text could not be fetched')).toHaveCount(1)

  await page.unrouteAll()
  await new Player(page).button('Try again').click()
  await expect(page.getByRole('article').locator('strong')).toHaveText(['Farewell', 'Hail'])
})

test('the build holds no file of an earlier one', () => {
  const listed = BUILT.flatMap(({ file, css = [], assets = [] }) => [file, ...css, ...assets])
  expect(
    readdirSync(new URL('assets', WEB)).filter((name) => !listed.includes(`assets/${name.replace(/\.br$/, '')}`)),
  ).toEqual([])
})
