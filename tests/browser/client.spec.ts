import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'tsdown'
import { blocks } from '../manual.ts'
import { installTarball } from '../tarball.ts'
import { expect, test } from './fixture.ts'

let folder
test.beforeAll(() => void (folder = installTarball()))
test.afterAll(() => rmSync(folder, { recursive: true }))

test('the client page’s script, bundled from the packed client, follows a campaign', async ({ server, page }) => {
  writeFileSync(join(folder, 'clock.js'), `${blocks('client', 'js')[0]}\nexport { LiveCampaign, ServerApi }`)
  const options = { entry: 'clock.js', platform: 'browser', deps: { onlyBundle: false }, logLevel: 'warn' }
  await build({ ...options, cwd: folder, config: false })
  const { campaign, tokens } = server.found('cases/scenarios/southern-coast.yaml')
  await page.route('**/clock.js', (route) => route.fulfill({ path: join(folder, 'dist/clock.js') }))
  await page.goto(`${server.origin}/healthz#${tokens.regents.rogr}`)

  await page.evaluate(async () => void (await import('/clock.js')))
  await expect(page).toHaveTitle('Turn 1, round-1: orders')
  await server.api(tokens.referee).campaign(campaign).command({ type: 'resolve', turn: 1, phase: 'round-1' })
  await expect(page).toHaveTitle('Turn 1, round-2: orders')

  const withToken = page.evaluate(
    async ([token, id]) => {
      const { LiveCampaign, ServerApi } = await import('/clock.js')
      new LiveCampaign(new ServerApi({ token }).campaign(id))
    },
    [tokens.referee, campaign],
  )
  await expect(withToken).rejects.toThrow('cannot send a token')
})
