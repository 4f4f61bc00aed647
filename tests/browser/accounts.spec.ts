import { discordLogin } from '../discord-login.ts'
import { expect, test } from './fixture.ts'
import { addAuthenticator, named, signUp } from './passkey.ts'
import { Player } from './player.ts'
import { FIRST_ROUND, VALE } from './vale.ts'

const PHONE = { viewport: { width: 360, height: 740 } }

test('a passkey finds a player’s seats on a phone, until the session or the seat is ended', async ({
  server,
  visit,
}) => {
  const { campaign, tokens } = server.found({ ...VALE, start: FIRST_ROUND })
  const desk = new Player(await visit(''))
  const passkeys = await signUp(desk.page, server.origin, 'Ann <b>')
  await desk.page.goto(named(server.link(tokens.regents.brenna)))
  await desk.button('Add it to my account').click()
  await expect(desk.page.getByText('This seat is only in this browser')).toBeHidden()

  const phone = new Player(await visit('', PHONE))
  await addAuthenticator(phone.page, await passkeys())
  async function signInAndSit() {
    await phone.page.goto(named(server.origin))
    await phone.page.getByRole('link', { name: 'Sign in' }).click()
    await phone.button('Sign in with a passkey').click()
    await phone.page.getByRole('link', { name: /Brenna.*Your move/s }).click()
    await phone.seesDate('round 1')
  }
  const shutOut = phone.page.getByRole('heading', { name: 'This link no longer works' })
  await signInAndSit()

  await desk.page.goto(`${named(server.origin)}/account`)
  await desk.page.getByRole('button', { name: /^Remove the passkey/ }).click()
  await expect(desk.page.getByRole('alert')).toContainText('your only way to sign in')
  await desk.page.getByRole('button', { name: /^End the session/ }).click()
  await expect(shutOut).toBeVisible()

  await signInAndSit()
  const headers = { authorization: `Bearer ${tokens.referee}` }
  await fetch(`${server.origin}/api/campaigns/${campaign}/link?for=brenna`, { method: 'DELETE', headers })
  await expect(shutOut).toBeVisible()

  desk.page.once('dialog', (dialog) => dialog.accept())
  await desk.button('Delete my account').click()
  await expect(desk.page.getByRole('link', { name: 'Sign in' })).toBeVisible()
  await phone.page.goto(`${named(server.origin)}/account`)
  await phone.button('Sign in with a passkey').click()
  await expect(phone.page.getByRole('alert')).toContainText('opens no account here')
})

test('someone signs in with Discord, and the host lets them found a campaign', async ({ server, visit }) => {
  const discord = await discordLogin()
  try {
    const { host: token } = server.tokens
    const { discordClientId: id, discordClientSecret: secret, discordUrl: url } = discord.options
    await server.kill()
    await server.start('--discord-client-id', id, '--discord-client-secret', secret, '--discord-url', url)
    const nelly = new Player(await visit(''))
    await nelly.page.goto(`${server.origin}/account`)
    await nelly.button('Sign in with Discord').click()
    await expect(nelly.page.getByRole('link', { name: 'Signed in as Nelly' })).toBeVisible()
    await expect(nelly.page.getByRole('link', { name: 'New campaign' })).toBeHidden()

    const host = new Player(await visit(token))
    await host.section('Accounts').getByText('Nelly').click()
    await host.field('Campaigns allowed').fill('1')
    await host.button('Save').click()
    await expect(host.page.getByText('Saved.')).toBeVisible()

    await nelly.page.reload()
    await expect(nelly.page.getByRole('link', { name: 'New campaign' })).toBeVisible()
    await nelly.page.request.post(`${server.origin}/api/campaigns`, { data: VALE, headers: { origin: server.origin } })
    await nelly.page.reload()
    await expect(nelly.section('Your seats')).toContainText(/Referee.*The Vale of Tessen/s)
    await expect(nelly.section('Your campaigns')).toContainText('1 of 1')
    await nelly.button('Delete The Vale of Tessen').click()
    await nelly.page.getByLabel('type the campaign’s name').fill('The Vale of Tessen')
    await nelly.button('Delete for good').click()
    await expect(nelly.section('Your campaigns')).toContainText('0 of 1')
  } finally {
    discord.close()
  }
})
