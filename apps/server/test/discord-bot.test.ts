import { generateKeyPairSync } from 'node:crypto'
import { publicCampaigns } from '@leyline/client'
import { expect, test } from 'vitest'
import { HAS_POSTGRES, usePostgres } from '../../../tests/postgres.ts'
import { leyline } from '../../../tests/server-process.ts'
import { DAY, HOUR, serveOnClock } from './clocked.ts'
import { standInForDiscord } from './discord-stand-in.ts'
import { campaignOn, orders, say, serve } from './harness.ts'
import { finishSeason, foundPublic, withRecruiting } from './recruiting-harness.ts'

const postgres = usePostgres()

const START = '2030-01-01T00:00:00Z'
const TABLE = { channel: '42' }
const MANAGER = { ...TABLE, user: '1', permissions: '16' }

async function withBot(changes = {}) {
  const discord = await standInForDiscord()
  const server = await serveOnClock(START, { ...discord.options, publicUrl: new URL('https://example.org/games') })
  const coast = withRecruiting(server, await server.found(changes))
  const ask = async (name, where?) => (await discord.type(server, name, where)).content
  const connect = async (seat, purpose, where?) =>
    ask('connect', { ...where, code: (await coast.as(seat).discordCode(purpose)).code })
  /** Time passes, and the bot does all that has come due. */
  async function pass(milliseconds) {
    await server.pass(milliseconds)
    await server.services.discord.herald.round()
  }
  return { discord, server, coast, ask, connect, pass }
}

test('only a request that Discord has just signed is answered', async () => {
  const { discord, server } = await withBot()
  const ping = { type: 1 }
  expect(await (await discord.send(server, ping)).json()).toEqual({ type: 1 })
  for (const wrong of [
    { key: generateKeyPairSync('ed25519').privateKey },
    { alter: (body) => `${body} ` },
    { at: Date.parse(START) - HOUR },
  ])
    expect((await discord.send(server, ping, wrong)).status).toBe(401)
  expect((await fetch(`${server.origin}/api/discord/interactions`, { method: 'POST', body: '{}' })).status).toBe(401)
  expect((await discord.send(server, { type: 'two' })).status).toBe(400)
  expect((await discord.send(await serve(), ping)).status).toBe(404)
})

test('a player is told the deadline and who is not ready, and gets a link to their own seat alone', async () => {
  const { server, coast, ask, connect } = await withBot({ regents: { rogr: { name: '@everyone **Rogr**' } } })
  await coast.api('referee').command({ type: 'clock', settings: { deadline: '2d' } })
  expect(await ask('deadline')).toContain('No seat is connected')
  await connect('rogr', 'user')
  await coast.as('rogr').namePlayer('Ann')
  expect(await ask('deadline')).toContain(`<t:${(Date.parse(START) + 2 * DAY) / 1000}:F>`)
  expect(await ask('waiting')).toContain('- @\u200Beveryone \\*\\*Rogr\\*\\* (Ann)')
  await coast.api('rogr').command(orders([]))
  expect(await ask('waiting')).not.toContain('Rogr')
  expect(await ask('deadline')).toContain('is ready')

  const [, code] = /<https:\/\/example.org\/games\/pair#(.+)>/.exec(await ask('seat'))
  const redeem = () => server.store.pairings.redeem(code, server.services.now(), { label: 'Phone', holds: new Set() })
  expect([(await redeem()).link.seat, await redeem()]).toEqual(['rogr', undefined])
  await connect('referee', 'channel', MANAGER)
  expect(await ask('seat', { ...TABLE, user: '8' })).toContain('No seat is connected')
  expect(await ask('seat', MANAGER)).toContain('No seat is connected')
  await coast.api('referee').renewLink('rogr')
  expect(await ask('seat')).toContain('No seat is connected')
})

test('a code works once and briefly, and a channel’s only for someone who manages it', async () => {
  const { server, coast, ask } = await withBot()
  await expect(coast.as('rogr').discordCode('channel')).rejects.toMatchObject({ status: 403 })
  await expect(coast.as('spectator').discordCode('user')).rejects.toMatchObject({ status: 403 })
  const { code } = await coast.referee.discordCode('channel')
  for (const where of [{}, TABLE]) expect(await ask('connect', { ...where, code })).toContain('does not work')
  expect(await ask('connect', { ...MANAGER, code })).toContain('will be posted here')
  expect(await ask('connect', { ...MANAGER, code })).toContain('does not work')
  expect((await coast.referee.discordChannel()).channel).toEqual({ name: 'table', error: null })
  expect(await ask('waiting', { ...TABLE, thread: '43' })).toContain('Not ready')

  const late = await coast.as('rogr').discordCode('user')
  await server.pass(HOUR)
  expect(await ask('connect', late)).toContain('does not work')
})

test('the gazette is posted once with the map, when the spectators see the season end', async () => {
  const { discord, server, coast, ask, connect, pass } = await withBot({ options: { spectatorDelay: '1d' } })
  await connect('referee', 'channel', MANAGER)
  const before = await ask('waiting', TABLE)
  await pass(HOUR)
  await coast.api('rogr').command(say('A plot', ['referee']))
  await coast.api('rogr').command(orders([]))
  const rumours = Array.from({ length: 50 }, () => '@here _'.repeat(100))
  await coast.api('referee').command({ type: 'gazette', turn: 1, headline: 'A quiet spring', rumours })
  await finishSeason(coast)
  await pass(DAY - HOUR)
  expect([discord.posts, await ask('waiting', TABLE)]).toEqual([[], before])

  await pass(2 * HOUR)
  await server.restart()
  await pass(HOUR)
  expect(discord.posts).toMatchObject([{ channel: '42', allowed_mentions: { parse: [] }, enforce_nonce: true }])
  const [{ embeds, file }] = discord.posts
  expect(embeds[0].description).toMatch(/A quiet spring.*… and \d+ more$/s)
  expect(embeds[0].description).not.toMatch(/A plot|@here/)
  expect([embeds[0].image.url, (await file.text()).slice(1, 4)]).toEqual(['attachment://map.png', 'PNG'])
  expect(await discord.type(server, 'gazette', TABLE)).toMatchObject({ embeds, file: { size: file.size } })
})

test('a post that Discord refuses is tried again no sooner than it asks, and the referee sees why', async () => {
  const { discord, coast, connect, pass } = await withBot()
  await connect('referee', 'channel', MANAGER)
  discord.refusals.push({ status: 429, headers: { 'retry-after': '600' } }, { status: 403 })
  await finishSeason(coast)
  await pass(1)
  await pass(599_000)
  expect(discord.refusals).toHaveLength(1)
  await pass(2000)
  expect((await coast.referee.discordChannel()).channel.error).toContain('may not post there')

  expect((await coast.referee.postGazette()).channel.error).toBeNull()
  await pass(DAY)
  expect(discord.posts).toHaveLength(1)
  await coast.referee.disconnectDiscordChannel()
  await finishSeason(coast)
  await pass(DAY)
  expect(discord.posts).toHaveLength(1)
})

test('a bot that is half set up keeps the server from starting, and its token is not repeated', () => {
  const { status, stderr } = leyline('serve', '--discord-bot-token', 'hush')
  expect([status, stderr.includes('hush')]).toEqual([1, false])
  expect(stderr).toContain('--discord-public-key')
})

test.skipIf(!HAS_POSTGRES)(
  'two servers on one PostgreSQL give a realm away once, and post a gazette once',
  async () => {
    const discord = await standInForDiscord()
    const options = { ...discord.options, file: postgres().newDatabase(), publicUrl: new URL('https://example.org') }
    const servers = [await serve(options), await serve(options)]
    const east = await foundPublic(servers[0])
    const sides = [east, withRecruiting(servers[1], campaignOn(servers[1], east.founded))]
    const applications = await Promise.all(sides.map((side) => side.applyFor('rogr')))
    const decisions = await Promise.allSettled(
      sides.map((side, index) => side.referee.decide(applications[index].id, { status: 'accepted' })),
    )
    expect(decisions.flatMap(({ reason }) => reason?.status ?? [])).toEqual([422])
    expect(await publicCampaigns({ origin: servers[1].origin })).toMatchObject([{ id: east.id }])

    await discord.type(servers[1], 'connect', { ...MANAGER, ...(await east.referee.discordCode('channel')) })
    await finishSeason(east)
    const rounds = () => Promise.all(servers.map(({ services }) => services.discord.herald.round()))
    await expect.poll(() => rounds().then(() => discord.posts.length)).toBeGreaterThan(0)
    await rounds()
    expect(discord.posts).toHaveLength(1)
  },
)
