import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { linkIn, startMailServer } from '../../apps/server/test/mail-server.ts'
import { expect, test } from './fixture.ts'
import { Player } from './player.ts'
import { VALE } from './vale.ts'

test('a page tells of a letter, and counts it in its title and on the desktop while the player is away', async ({
  server,
  visit,
}) => {
  const { campaign, tokens } = server.found(VALE)
  const corvin = server.api(tokens.regents.corvin).campaign(campaign)
  const write = (to) => corvin.command({ type: 'say', to: [to], text: 'Come to Greyfen' })
  const player = new Player(await visit(tokens.regents.brenna))
  const { page } = player
  const toasts = page.getByRole('log', { name: 'New notices' }).getByRole('paragraph')
  await player.open('Notices')
  // A headless browser has no desktop, and no other window to turn to.
  await page.evaluate(() => {
    window.shown = []
    window.Notification = class extends EventTarget {
      static permission = 'granted'
      static requestPermission = async () => 'granted'
      constructor(title) {
        super()
        window.shown.push(title)
      }
    }
    dispatchEvent(new Event('blur'))
  })
  await page.getByLabel('On the desktop too').check()

  await write('ysolde')
  await write('brenna')
  await expect(toasts).toHaveText([/^A letter from/])
  await expect(page).toHaveTitle(/^\(1\) /)
  expect(await page.evaluate('shown')).toEqual([expect.any(String), expect.stringMatching(/^A letter from/)])

  await toasts.getByRole('link').click()
  await page.evaluate(() => dispatchEvent(new Event('focus')))
  await expect(page).toHaveURL(/messages\?thread=/)
  await expect(page).not.toHaveTitle(/^\(/)
  await expect(toasts).toHaveCount(0)
})

test('the notice that a phase is open gives way to the next', async ({ server, visit }) => {
  const { campaign, tokens } = server.found(VALE)
  const referee = server.api(tokens.referee).campaign(campaign)
  const player = new Player(await visit(tokens.regents.brenna))
  await player.seesDate('maintenance')
  await player.page.evaluate(() => dispatchEvent(new Event('blur')))
  await referee.command({ type: 'resolve', turn: 1, phase: 'maintenance' })
  await player.seesDate('round 1')
  await referee.command({ type: 'resolve', turn: 1, phase: 'round-1' })
  await expect(player.page.getByRole('log', { name: 'New notices' }).getByText('is open')).toHaveText([/^Round 2/])
})

test('a player sets up Discord, sees why a test failed, and then hears of a result', async ({ server, visit }) => {
  const contents = []
  const discord = createServer(async (request, response) => {
    contents.push((await json(request)).content)
    response.writeHead(contents.length === 1 ? 404 : 200).end()
  })
  await once(discord.listen(0, '127.0.0.1').unref(), 'listening')
  await server.kill()
  await server.start('--private-webhooks', 'allow')
  const { campaign, tokens } = server.found(VALE)
  const player = new Player(await visit(tokens.regents.brenna))
  const section = player.section('Discord')

  await player.open('Notices')
  await player.button('Set up Discord').click()
  await player.field('Webhook URL').fill(`http://127.0.0.1:${discord.address().port}/`)
  await section.getByLabel('A phase opens').uncheck()
  await player.button('Save and test').click()
  await expect(section.getByRole('alert')).toContainText('404 Not Found')
  await player.button('Save and test').click()
  await expect(section.getByRole('status')).toHaveText('Saved, and the test was sent.')

  const referee = server.api(tokens.referee).campaign(campaign)
  const { turn, phase } = await referee.summary()
  await referee.command({ type: 'resolve', turn, phase })
  await expect.poll(() => contents[2]).toContain('is resolved')
  expect(contents[2]).not.toContain('is open')

  await player.page.reload()
  await expect(section.getByLabel('A phase opens')).not.toBeChecked()
  await player.button('Remove').click()
  await expect(player.button('Set up Discord')).toBeVisible()
  discord.close()
})

test('the host hears that mail is refused, and then a player confirms an address and unsubscribes', async ({
  server,
  visit,
}) => {
  const relay = { refusal: Object.assign(new Error('5.7.1 Relay access denied'), { responseCode: 554 }) }
  const { mails, options, close } = await startMailServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    onRcptTo: (_to, _session, done) => done(relay.refusal),
  })
  await server.kill()
  await server.start('--smtp-url', options.smtpUrl, '--mail-from', options.mailFrom)
  const player = new Player(await visit(server.found(VALE).tokens.regents.brenna))
  const section = player.section('E-mail')
  await player.open('Notices')
  await player.button('Set up E-mail').click()
  await player.field('Address').fill('brenna@example.org')
  await player.button('Save and test').click()
  await expect(section.getByRole('alert')).toContainText('Your address is not at fault')
  const other = await visit(server.tokens.host)
  await expect(other.getByRole('alert')).toContainText('554 5.7.1 Relay access denied')

  relay.refusal = undefined
  await player.button('Send the link again').click()
  await expect(section).toContainText('A link was mailed to brenna@example.org')
  await other.goto(linkIn(mails[0]))
  await other.getByRole('button', { name: 'Confirm' }).click()
  await expect(other.getByRole('heading')).toHaveText('Confirmed')
  await player.page.evaluate(() => dispatchEvent(new Event('focus')))
  await player.button('Save and test').click()
  await expect(section.getByRole('status')).toHaveText('Saved, and the test was sent.')

  await other.goto(linkIn(mails[1]))
  await other.getByRole('button', { name: 'Unsubscribe' }).click()
  await expect(other.getByRole('heading')).toHaveText('Unsubscribed')
  await player.page.reload()
  await expect(player.button('Set up E-mail')).toBeVisible()
  await close()
})
