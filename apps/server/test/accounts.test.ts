import { appendFile } from 'node:fs/promises'
import { request } from 'node:http'
import { dirname, join } from 'node:path'
import { json } from 'node:stream/consumers'
import { CLOSE_CODES, LIMITS } from '@leyline/protocol'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { discordLogin } from '../../../tests/discord-login.ts'
import { HAS_POSTGRES, usePostgres } from '../../../tests/postgres.ts'
import { leyline } from '../../../tests/server-process.ts'
import { exportCampaign } from '../src/backup/export.ts'
import { browserOn } from './browser.ts'
import { campaignOn, COAST, RESOLVE, ROUND_1, say, serve } from './harness.ts'
import { mailbox } from './receivers.ts'

const postgres = usePostgres()

// On a busy machine, loading the library could take up much of the first test's time.
beforeAll(() => import('../src/accounts/better-auth.ts'), 120_000)

async function town(options = {}) {
  const [post, discord] = [await mailbox(), await discordLogin()]
  onTestFinished(discord.close)
  const server = await serve({ ...post.options, ...discord.options, rateLimit: false, ...options })
  const coast = await server.found()
  const lastMail = () => post.mails.at(-1).body.replaceAll('=\r\n', '').replaceAll('=3D', '=')
  const mailedToken = () => ({ token: /#[\w-]+=(\S+)/.exec(lastMail())[1] })
  async function signIn(email, browser = browserOn(server.origin)) {
    expect(await browser.ask('POST', '/api/sign-in/email', { email })).toMatchObject({ status: 204 })
    expect(await browser.ask('POST', '/api/sign-in/email/token', mailedToken())).toMatchObject({ status: 204 })
    return browser
  }
  /** Goes to Discord and back, and gives where the browser ends up. */
  async function viaDiscord(browser) {
    const { url } = await browser.ask('POST', '/api/sign-in/discord')
    const back = new URL((await fetch(url, { redirect: 'manual' })).headers.get('location'))
    const { headers } = await browser.ask('GET', back.pathname.replace(/^.*\/api/, '/api') + back.search)
    return headers.get('location')
  }
  const seatPath = (seat) => `/api/account/seats?campaign=${coast.id}&seat=${seat}`
  async function take(browser, seat) {
    await browser.join(coast.token(seat))
    expect(await browser.ask('PUT', seatPath(seat))).toMatchObject({ status: 204 })
    await browser.seats()
  }
  return { server, coast, post, discord, lastMail, mailedToken, signIn, viaDiscord, seatPath, take }
}

/** Ann, with Rogr's seat, on two devices. */
async function annAtTwo(options) {
  const place = await town(options)
  const desk = await place.signIn('ann@example.org')
  await place.take(desk, 'rogr')
  const phone = await place.signIn('Ann@Example.org')
  expect(await phone.seats()).toEqual(['rogr'])
  return { ...place, desk, phone, socket: await phone.socket(place.coast, 'rogr') }
}

describe.each(['SQLite', ...(HAS_POSTGRES ? ['PostgreSQL'] : [])])('on %s', (database) => {
  const options = () => (database === 'SQLite' ? {} : { file: postgres().newDatabase() })

  test('an account’s seats open on any device, after a restart too, and to no other account', async () => {
    const { server, coast, phone, signIn, seatPath } = await annAtTwo(options())
    await server.restart()
    expect(await phone.ask('GET', '/api/session')).toMatchObject({
      account: { name: 'ann' },
      seats: [{ seat: 'rogr', inAccount: true }],
    })
    expect(await phone.at(coast, 'rogr', 'POST', '/commands', { id: 'a', ...say('Hello') })).toMatchObject({ ack: 'a' })

    const stranger = await signIn('bob@example.org')
    expect(await stranger.ask('PUT', seatPath('rogr'))).toMatchObject({ status: 403 })
    await stranger.ask('DELETE', seatPath('rogr'))
    for (const { id } of (await phone.ask('GET', '/api/account')).sessions)
      await stranger.ask('DELETE', `/api/account/sessions?id=${id}`)
    expect([await stranger.seats(), await phone.seats()]).toEqual([[], ['rogr']])
    for (const seat of ['rogr', 'referee', 'spectator'])
      expect(await stranger.at(coast, seat, 'GET', '/events')).toMatchObject({ status: 401 })
    expect(await stranger.ask('GET', '/api/accounts')).toMatchObject({ status: 401 })
  })

  test.each(['POST', 'DELETE'])('%s on a seat’s link ends it for the account, in open pages too', async (method) => {
    const { coast, desk, phone, socket, signIn } = await annAtTwo(options())
    await fetch(coast.url('/link?for=rogr'), { method, headers: coast.bearer('referee') })
    expect(await socket.closed).toBe(CLOSE_CODES.revoked)
    for (const browser of [desk, phone, await signIn('ann@example.org')]) expect(await browser.seats()).toEqual([])
  })

  test('ending a session takes the seats from that device alone, even from the one that opened the link', async () => {
    const { coast, desk, phone } = await annAtTwo(options())
    const { closed } = await desk.socket(coast, 'rogr')
    const { sessions } = await phone.ask('GET', '/api/account')
    expect(sessions).toMatchObject(Array(2).fill({ label: 'Firefox on Android' }))
    await phone.ask('DELETE', `/api/account/sessions?id=${sessions.find(({ current }) => !current).id}`)
    expect(await closed).toBe(CLOSE_CODES.revoked)
    expect(await desk.at(coast, 'rogr', 'GET', '/events')).toMatchObject({ status: 401 })
    expect([await desk.seats(), await phone.seats()]).toEqual([[], ['rogr']])
  })

  test('deleting an account leaves nothing of it, and leaves its seats to their links and to this browser', async () => {
    const { server, coast, desk, phone, socket, viaDiscord } = await annAtTwo(options())
    await viaDiscord(desk)
    expect(await desk.ask('DELETE', '/api/account')).toMatchObject({ status: 204 })
    expect(await socket.closed).toBe(CLOSE_CODES.revoked)
    expect([await desk.seats(), await phone.seats()]).toEqual([['rogr'], []])
    expect((await coast.get('rogr', '/events')).status).toBe(200)
    for (const table of ['accounts', 'account_sessions', 'account_logins', 'account_seats'])
      expect(await server.store.accounts.database.db.selectFrom(table).selectAll().execute()).toEqual([])
  })

  test('an account founds as many campaigns as the host allows, forks included, and can erase its own', async () => {
    const { server, coast, signIn } = await town(options())
    const [ann, host] = [await signIn('ann@example.org'), browserOn(server.origin)]
    await host.join(await server.store.links.renewHost())
    const found = (key) => ann.ask('POST', '/api/campaigns', COAST, { 'idempotency-key': key.repeat(16) })
    expect(await found('a')).toMatchObject({ status: 403 })

    expect((await host.ask('GET', '/api/accounts?search=%25')).accounts).toEqual([])
    const [{ id }] = (await host.ask('GET', '/api/accounts?search=ANN@')).accounts
    expect(await ann.ask('PUT', `/api/accounts/${id}/quota`, { quota: 1 })).toMatchObject({ status: 401 })
    await host.ask('PUT', `/api/accounts/${id}/quota`, { quota: 1 })
    const answers = await Promise.all(['a', 'b'].map(found))
    expect(answers.map(({ code }) => code).sort()).toEqual(['over-quota', undefined])
    const won = answers.findIndex(({ status }) => status === 201)
    const own = campaignOn(server, answers[won])
    expect(await found('ab'[won])).toMatchObject({ status: 201, campaign: own.id })
    expect(await ann.seats()).toEqual(['referee'])

    await own.api('referee').command(RESOLVE)
    expect(await ann.at(own, 'referee', 'POST', '/fork', ROUND_1)).toMatchObject({ code: 'over-quota' })
    expect(await ann.ask('DELETE', `/api/campaigns/${coast.id}`)).toMatchObject({ status: 403 })
    expect(await ann.ask('DELETE', `/api/campaigns/${own.id}`)).toMatchObject({ status: 204 })
    expect(await found('c')).toMatchObject({ status: 201 })
  })

  test('Discord signs in, tells the bot whose seats are whose, and is asked for nothing but a name', async () => {
    const { server, coast, discord, viaDiscord, take } = await town(options())
    const [desk, phone] = [browserOn(server.origin), browserOn(server.origin)]
    expect(await viaDiscord(desk)).toBe('/')
    await take(desk, 'rogr')
    await viaDiscord(phone)
    expect(await phone.seats()).toEqual(['rogr'])
    expect(await phone.ask('GET', '/api/account')).toMatchObject({ name: 'Nelly', email: null, discord: true })
    expect(await phone.ask('DELETE', '/api/account/discord')).toMatchObject({ code: 'not-allowed' })

    const { accounts } = server.store
    expect(await accounts.seatsOfDiscordUser(discord.user.id)).toMatchObject([{ campaign: coast.id, seat: 'rogr' }])
    expect(await accounts.seatsOfDiscordUser('1')).toEqual([])
    expect(discord.scopes).toEqual(['identify', 'identify'])
    expect(await accounts.database.db.selectFrom('account_logins').selectAll().execute()).toMatchObject([
      { accessToken: null, refreshToken: null },
    ])
  })
})

test('a mailed link works once, and not after its time', async () => {
  const { server, mailedToken, lastMail, signIn } = await town()
  await signIn('ann@example.org')
  expect(lastMail()).toContain(`${server.origin}/account#sign-in=`)
  const late = browserOn(server.origin)
  expect(await late.ask('POST', '/api/sign-in/email/token', mailedToken())).toMatchObject({ status: 401 })
  await late.ask('POST', '/api/sign-in/email', { email: 'ann@example.org' })
  server.sql(`update account_challenges set "expiresAt" = '2001-01-01T00:00:00.000Z'`)
  expect(await late.ask('POST', '/api/sign-in/email/token', mailedToken())).toMatchObject({ status: 401 })
  expect(await late.ask('GET', '/api/account')).toMatchObject({ status: 401 })
})

test('an account gains an address once it is confirmed, and Discord once it agrees', async () => {
  const { server, discord, mailedToken, signIn, viaDiscord, take } = await town()
  const nelly = browserOn(server.origin)
  await viaDiscord(nelly)
  await take(nelly, 'rogr')
  await nelly.ask('POST', '/api/account/email', { email: 'nelly@example.org' })
  const confirmation = mailedToken()
  const bob = await signIn('bob@example.org')
  expect(await bob.ask('POST', '/api/account/email/token', confirmation)).toMatchObject({ status: 401 })
  expect(await nelly.ask('GET', '/api/account')).toMatchObject({ email: null })
  expect(await nelly.ask('POST', '/api/account/email/token', confirmation)).toMatchObject({ status: 204 })
  expect(await (await signIn('nelly@example.org')).seats()).toEqual(['rogr'])
  expect(await nelly.ask('GET', '/api/account')).toMatchObject({ email: 'nelly@example.org', discord: true })

  expect(await viaDiscord(bob)).toContain('error=account_already_linked_to_different_user')
  await nelly.ask('DELETE', '/api/account/discord')
  expect(await viaDiscord(bob)).toBe('/account')
  expect(await bob.ask('GET', '/api/account')).toMatchObject({ email: 'bob@example.org', discord: true })
  discord.user = null
  expect(await viaDiscord(browserOn(server.origin))).toContain('/account?error=access_denied')
})

test('a seat leaves every device when it is taken out, and a browser when someone else signs in there', async () => {
  const { desk, phone, socket, signIn, seatPath, take } = await annAtTwo()
  await take(desk, 'referee')
  await desk.ask('DELETE', seatPath('rogr'))
  expect(await socket.closed).toBe(CLOSE_CODES.revoked)
  expect(await phone.seats()).toEqual(['referee'])
  expect(await (await signIn('bob@example.org', phone)).seats()).toEqual([])
})

test('a restore brings back a seat’s accounts, devices and memo, none of which the referee’s export holds', async () => {
  const { server, coast, desk } = await annAtTwo()
  const tablet = browserOn(server.origin)
  await tablet.ask('POST', '/api/session/pairing', { code: (await desk.at(coast, 'rogr', 'POST', '/pairing')).code })
  await tablet.at(coast, 'rogr', 'PUT', '/memo', { revision: 0, body: 'Poison the well' })
  expect(await (await coast.get('referee', '/export')).text()).not.toMatch(/Poison|Firefox|"holder"/)

  const { store } = server
  const file = join(dirname(server.file), 'export.jsonl')
  await exportCampaign(store, await store.campaigns.find(coast.id), {
    reader: 'operator',
    at: Date.now(),
    write: (text) => appendFile(file, text),
  })
  await store.campaigns.delete(coast.id)
  expect([await desk.seats(), await tablet.seats()]).toEqual([[], []])
  expect(leyline('restore', file, '--db', server.file)).toMatchObject({ status: 0 })
  expect([await desk.seats(), await tablet.seats()]).toEqual([['rogr'], ['rogr']])
  expect(await desk.at(coast, 'rogr', 'GET', '/memo')).toMatchObject({ revision: 1, body: 'Poison the well' })
})

test('under a base path, cookies, mailed links and the way back from Discord all have it', async () => {
  const { server, lastMail, signIn, viaDiscord } = await town({ publicUrl: new URL('https://example.org/play') })
  const ann = await signIn('ann@example.org')
  expect(lastMail()).toContain('https://example.org/play/account#sign-in=')
  const { headers } = await ann.ask('POST', '/api/sign-in/passkey/options')
  expect(headers.get('set-cookie')).toMatch(/Path=\/play\/api; HttpOnly; Secure/)
  const nelly = browserOn(server.origin)
  expect(await viaDiscord(nelly)).toBe('/play/')
  expect(await nelly.ask('GET', '/api/account')).toMatchObject({ name: 'Nelly' })
})

test('bad requests are refused by name, and mail nobody', async () => {
  const { server, post, signIn } = await town()
  const ann = await signIn('ann@example.org')
  const elsewhere = { origin: 'https://example.com' }
  for (const [status, ...call] of [
    [400, 'POST', '/api/sign-in/email', { email: 'ann@example.org\r\nBcc: bob@example.org' }],
    [400, 'POST', '/api/sign-in/email', { email: 'someone@accounts.invalid' }],
    [403, 'POST', '/api/sign-in/email', { email: 'ann@example.org' }, elsewhere],
    [403, 'DELETE', '/api/account', undefined, elsewhere],
    [400, 'PUT', '/api/account', { name: '\0' }],
    [401, 'POST', '/api/sign-in/passkey', { credential: { id: 'AAAA' } }],
    [401, 'POST', '/api/account/passkeys', { credential: { id: 'AAAA' } }],
    [401, 'POST', '/api/account/email/token', { token: 'a.b.c' }],
    [404, 'POST', '/api/auth/sign-up/email', {}],
  ])
    expect(await ann.ask(...call), call.join(' ')).toMatchObject({ status, message: expect.any(String) })
  expect(post.mails).toHaveLength(1)

  // With no public address, a request cannot choose where a mailed link leads.
  const headers = { host: 'example.com', origin: 'http://example.com' }
  const refusal = await new Promise((resolve) =>
    request(`${server.origin}/api/sign-in/email`, { method: 'POST', headers }, resolve).end(),
  )
  expect(await json(refusal)).toMatchObject({ message: expect.stringContaining('--public-url') })
})

test('one address is mailed only a few links', async () => {
  const { server, post } = await town({ rateLimit: true })
  const ask = () => browserOn(server.origin).ask('POST', '/api/sign-in/email', { email: 'ann@example.org' })
  for (let count = 0; count < LIMITS.mailedLinkRate.burst; count++) await ask()
  expect(await ask()).toMatchObject({ status: 429 })
  expect(post.mails).toHaveLength(LIMITS.mailedLinkRate.burst)
})
