import { LIMITS } from '@leyline/protocol'
import { MOST_WAITING } from '@leyline/store'
import { describe, expect, test } from 'vitest'
import { HAS_POSTGRES, usePostgres } from '../../../tests/postgres.ts'
import { DAY, HOUR, serveOnClock } from './clocked.ts'
import { campaignOn, FORGE, orders, REGENTS, RESOLVE, say, serve } from './harness.ts'
import { confirm, hook, mailbox } from './receivers.ts'

const START = '2030-01-07T12:00:00Z'
const OPTIONS = { privateWebhooks: 'allow', publicUrl: new URL('https://leyline.example.org') }
const FROM_MAREN = 'A letter from The Apprentice'

async function setUp(changes = {}, options = {}) {
  const server = await serveOnClock(START, { ...OPTIONS, ...options })
  const campaign = await server.found(changes, 'a fixed secret')
  return {
    server,
    campaign,
    async listen(seat, ...answers) {
      const receiver = await hook(...answers)
      await campaign.api(seat).setChannel('webhook', { address: receiver.address })
      return receiver
    },
    write: (text = 'Greetings') => campaign.api('maren').command(say(text, ['rogr'])),
    channel: async (seat = 'rogr') => (await campaign.api(seat).channels()).channels[0],
    async deliverAfter(milliseconds) {
      await server.services.noticeSender.round()
      await server.pass(milliseconds)
      await server.services.noticeSender.round()
    },
  }
}

describe('a seat is told', () => {
  test('of its own results and letters, of the next phase, and of nothing else', async () => {
    const { campaign, listen, write, deliverAfter } = await setUp({ clock: { deadline: '4d' } })
    const [rogr, roesone, maren] = [await listen('rogr'), await listen('roesone'), await listen('maren')]
    await write('Meet me at dusk')
    await campaign.api('maren').command({ type: 'offer', to: 'rogr', title: 'Dusk pact', gives: { gb: 1 } })
    await campaign.api('rogr').command(orders([FORGE]))
    await campaign.api('referee').command(RESOLVE)
    await deliverAfter(HOUR)

    const common = ['Round 1 of turn 1 is resolved', 'Round 2 of turn 1 is open for orders']
    expect(rogr.headlines()).toEqual([FROM_MAREN, 'An offer from The Apprentice', ...common])
    expect(rogr.notices()).toMatchObject([
      { lines: ['Meet me at dusk'], url: `https://leyline.example.org/c/${campaign.id}/rogr` },
      { lines: ['Dusk pact'] },
      { lines: [expect.stringContaining('forge a ley line')] },
      { deadline: '2030-01-11T12:00:00.000Z' },
    ])
    expect([roesone.headlines(), maren.headlines()]).toEqual([common, common])
    expect(JSON.stringify(roesone.requests)).not.toMatch(/dusk|forge/i)
    expect(JSON.stringify(rogr.requests)).not.toContain(campaign.token('rogr'))
  })

  test('the same, whatever another regent does in secret', async () => {
    const heard = []
    for (const secrets of [[], [FORGE]]) {
      const { campaign, listen, write, deliverAfter } = await setUp()
      const roesone = await listen('roesone')
      if (secrets.length > 0) await write()
      await campaign.api('rogr').command(orders(secrets))
      await campaign.api('referee').command(RESOLVE)
      await deliverAfter(HOUR)
      heard.push(roesone.notices().map((notice) => ({ ...notice, id: null, url: null })))
    }
    expect(heard[0]).toHaveLength(2)
    expect(heard[1]).toEqual(heard[0])
  })

  test('of a near deadline only if it has no orders and is not ready, and of a bot taking over', async () => {
    const { campaign, listen, deliverAfter } = await setUp({ clock: { deadline: '4d', misses: 1 } })
    const [drafted, ready, idle] = [await listen('rogr'), await listen('maren'), await listen('roesone')]
    await campaign.api('rogr').command(orders([FORGE], { ready: false }))
    await campaign.api('maren').command(orders([]))
    await deliverAfter(3 * DAY)
    await deliverAfter(HOUR)
    expect([drafted, ready, idle].map(({ headlines }) => headlines())).toEqual([[], [], ['The deadline is near']])
    await deliverAfter(DAY)
    expect(idle.headlines()).toContain('A bot now minds your realm')
  })

  test('of reactions, and nothing of an outcome until the referee publishes it', async () => {
    const { campaign, listen, deliverAfter } = await setUp({ options: { review: true, bidding: 'declared' } })
    const [rogr, referee] = [await listen('rogr'), await listen('referee')]
    for (let step = 0; step < 2; step++) {
      await campaign.api('referee').command(RESOLVE)
      await deliverAfter(HOUR)
    }
    expect(rogr.headlines()).toEqual(['Round 1 of turn 1 is open for reactions'])
    expect(referee.headlines().at(-1)).toBe('Round 1 of turn 1 awaits your review')
  })

  test('only on the occasions that it chose', async () => {
    const { campaign, write, deliverAfter } = await setUp()
    const { address, headlines } = await hook()
    await campaign.api('rogr').setChannel('webhook', { address, occasions: ['result'] })
    await write()
    await campaign.api('referee').command(RESOLVE)
    await deliverAfter(HOUR)
    expect(headlines()).toEqual(['Round 1 of turn 1 is resolved'])
  })

  test.each(['renewLink', 'revokeLink'])('no more after %s, not even what was waiting', async (end) => {
    const { server, campaign, listen, write, deliverAfter } = await setUp()
    const rogr = await listen('rogr', [503])
    await write()
    await deliverAfter(0)
    await campaign.api('referee')[end]('rogr')
    await write()
    await deliverAfter(30_000)
    await deliverAfter(HOUR)
    expect(rogr.requests).toHaveLength(1)
    expect([server.sql('select * from channels'), server.sql('select * from outbox')]).toEqual([[], []])
  })
})

describe('the outbox', () => {
  test('stands or falls with the events', async () => {
    const { server, campaign, listen, write } = await setUp()
    await listen('rogr')
    server.sql(`create trigger full before insert on outbox begin select raise(abort, 'full'); end`)
    await expect(write('Lost')).rejects.toMatchObject({ status: 500 })
    expect(JSON.stringify(await campaign.stream('rogr'))).not.toContain('Lost')
  })

  test('backs off, waits as long as it is asked to, and keeps its order across a restart', async () => {
    const { server, listen, write, channel, deliverAfter } = await setUp()
    const rogr = await listen('rogr', [500], [502], [429, { 'retry-after': '600' }])
    await write('One')
    const attempts = []
    for (const wait of [9999, 1, 19_999, 1, 599_999]) {
      await deliverAfter(wait)
      attempts.push(rogr.requests.length)
    }
    expect(attempts).toEqual([1, 2, 2, 3, 3])
    await write('Two')
    expect(await channel()).toMatchObject({ error: 'It answered 429 Too Many Requests.', waiting: 2 })
    await server.restart()
    await deliverAfter(1)
    await deliverAfter(HOUR)
    expect(rogr.notices().map(({ lines }) => lines[0])).toEqual(['One', 'Two'])
    expect(rogr.notices()[0].id).toBe(rogr.requests[0].body.notices[0].id)
    expect(await channel()).toMatchObject({ error: null, waiting: 0 })
  })

  test('serves others while one hangs, and keeps what a stop cuts short', async () => {
    const { server, campaign, listen, deliverAfter } = await setUp()
    const [stuck, other] = [await listen('rogr', 'hang'), await listen('roesone')]
    await campaign.api('maren').command(say('Hear ye'))
    await expect.poll(() => [stuck.requests.length, other.requests.length], { timeout: 10_000 }).toEqual([1, 1])
    await server.restart()
    await deliverAfter(HOUR)
    expect([stuck.headlines(), other.headlines()]).toEqual(Array(2).fill(['A proclamation from The Apprentice']))
  })

  test('takes over the claim of a server that died', async () => {
    const { server, listen, write, deliverAfter } = await setUp()
    const rogr = await listen('rogr')
    const [{ id }] = server.sql('select id from channels')
    await server.store.outbox.claim(id, server.services.now(), server.services.now() + HOUR, 1)
    await write()
    await deliverAfter(HOUR - 1)
    expect(rogr.requests).toEqual([])
    await deliverAfter(1)
    expect(rogr.headlines()).toEqual([FROM_MAREN])
  })

  test('follows no redirect, and halts until a test gets through', async () => {
    const { campaign, listen, write, channel, deliverAfter } = await setUp()
    const elsewhere = await hook()
    const rogr = await listen('rogr', [307, { location: elsewhere.address }])
    await write()
    await deliverAfter(HOUR)
    await write()
    await deliverAfter(HOUR)
    expect(await channel()).toMatchObject({ halted: true, waiting: 0, error: expect.stringContaining('redirects') })
    await campaign.api('rogr').testChannel('webhook')
    await write()
    await deliverAfter(HOUR)
    expect([rogr.headlines(), elsewhere.requests]).toEqual([['A test', FROM_MAREN], []])
  })

  test('gives up a message that is refused, and not the channel', async () => {
    const { listen, write, deliverAfter } = await setUp()
    const rogr = await listen('rogr', [400])
    for (const text of ['Refused', 'Taken']) await write(text).then(() => deliverAfter(HOUR))
    expect(rogr.notices().map(({ lines }) => lines[0])).toEqual(['Taken'])
  })

  test('keeps only the newest notices, and those for three days', async () => {
    const { server, listen, write, channel, deliverAfter } = await setUp()
    await listen('rogr', [429, { 'retry-after': '86400' }])
    await write('Oldest')
    await deliverAfter(0)
    await Promise.all(Array.from({ length: MOST_WAITING }, () => write()))
    expect(await channel()).toMatchObject({ waiting: MOST_WAITING })
    expect(server.sql(`select * from outbox where body like '%Oldest%'`)).toEqual([])
    await deliverAfter(3 * DAY + 1)
    expect(await channel()).toMatchObject({ waiting: 0 })
  })
})

describe('several servers on PostgreSQL', () => {
  const postgres = usePostgres()

  test.skipIf(!HAS_POSTGRES)('send each notice once, in order', async () => {
    let now = Date.now()
    const options = { ...OPTIONS, file: postgres().newDatabase(), now: () => now }
    const servers = [await serve(options), await serve(options), await serve(options)]
    const campaign = await servers[0].found()
    const hooks = await Promise.all(REGENTS.map(() => hook()))
    for (const [index, seat] of REGENTS.entries())
      await campaign.api(seat).setChannel('webhook', { address: hooks[index].address })
    const texts = Array.from({ length: 9 }, (_, index) => `Word ${index}`)
    const deliver = () => Promise.all(servers.map(({ services }) => services.noticeSender.round()))
    for (const [index, text] of texts.entries()) {
      await campaignOn(servers[index % 3], campaign.founded)
        .api('referee')
        .command(say(text))
      await deliver()
      now += 1000
    }
    await deliver()
    for (const { notices } of hooks) expect(notices().map(({ lines }) => lines[0])).toEqual(texts)
    expect((await campaign.api('rogr').testChannel('webhook')).channels).toMatchObject([{ error: null, waiting: 0 }])
  })
})

describe('a message', () => {
  const HOSTILE = '@everyone <!channel> <@123> [here](https://example.org) & *more* 🐉\n'.repeat(50)

  test('to Discord or Slack fits, mentions nobody, and loses no notice', async () => {
    const { campaign, write, deliverAfter } = await setUp()
    const [discord, slack] = [await hook(), await hook()]
    await campaign.api('rogr').setChannel('discord', { address: `${discord.address}?thread_id=7` })
    await campaign.api('rogr').setChannel('slack', { address: slack.address })
    for (const text of [HOSTILE, HOSTILE, 'Farewell']) await write(text)
    for (let round = 0; round < 3; round++) await deliverAfter(HOUR)

    expect(discord.requests[0]).toMatchObject({
      url: '/hook?thread_id=7&wait=true',
      body: { allowed_mentions: { parse: [] }, content: expect.stringContaining('\\[here\\]\\(') },
    })
    expect(slack.requests[0].body).toMatchObject({ mrkdwn: false, text: expect.stringContaining('&lt;!channel&gt;') })
    for (const [{ requests }, field, most] of [
      [discord, 'content', 2000],
      [slack, 'text', 3000],
    ]) {
      const texts = requests.map(({ body }) => body[field])
      expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(most)
      expect(texts.join()).not.toMatch(/@\w|(?<!\\)</)
      expect(texts.join().split(FROM_MAREN)).toHaveLength(4)
    }
  })

  test('by e-mail has no header of a player’s making, and gathers what comes within two minutes', async () => {
    const { mails, options } = await mailbox()
    const changes = { regents: { maren: { name: 'M\r\nBcc: eve@example.org' } }, clock: { deadline: '4d' } }
    const { server, campaign, write, deliverAfter } = await setUp(changes, options)
    await campaign.api('rogr').setChannel('email', { address: 'rogr@example.org', timeZone: 'Asia/Tokyo' })
    await confirm(mails, server.origin)
    await write()
    await deliverAfter(0)
    await write()
    await campaign.api('referee').command(RESOLVE)
    await deliverAfter(119_999)
    expect(mails).toHaveLength(1)
    await deliverAfter(1)
    expect(mails.map(({ to }) => to)).toEqual([['rogr@example.org'], ['rogr@example.org']])
    expect(mails[0].head).not.toMatch(/^Bcc/im)
    expect(mails[1].head.replaceAll('\r\n ', ' ')).toContain('is open for orders (and 2 more)')
    expect(mails[1].body).toContain('11 January 2030 at 21:00')
  })

  test('by e-mail is tried again after a passing refusal, and not after a lasting one', async () => {
    const { mails, options } = await mailbox(250, 451, 550)
    const { server, campaign, write, channel, deliverAfter } = await setUp({}, options)
    await campaign.api('rogr').setChannel('email', { address: 'rogr@example.org' })
    await confirm(mails, server.origin)
    await write()
    await deliverAfter(0)
    expect(await channel()).toMatchObject({ halted: false, waiting: 1, error: expect.stringContaining('451') })
    await deliverAfter(HOUR)
    expect(await channel()).toMatchObject({ halted: true, waiting: 0, error: expect.stringContaining('550') })
  })
})

describe('a channel', () => {
  test('belongs to one link, and to no spectator', async () => {
    const { campaign, listen } = await setUp()
    const { address } = await listen('rogr')
    expect(await campaign.api('referee', { as: 'rogr' }).channels()).toEqual({
      kinds: ['discord', 'slack', 'webhook'],
      channels: [],
    })
    await expect(campaign.api('spectator').setChannel('webhook', { address })).rejects.toMatchObject({ status: 403 })
    await expect(campaign.api('rogr').setChannel('email', { address: 'a@example.org' })).rejects.toThrow('not set up')
    expect((await campaign.api('rogr').removeChannel('webhook')).channels).toEqual([])
  })

  test('takes what was waiting to a new address, but for the occasions that it gives up', async () => {
    const { mails, options } = await mailbox(250, 451)
    const { server, campaign, write, channel, deliverAfter } = await setUp({}, options)
    await campaign.api('rogr').setChannel('email', { address: 'old@example.org' })
    await confirm(mails, server.origin)
    await write('Meet me at dusk')
    await campaign.api('referee').command(RESOLVE)
    await deliverAfter(0)
    await campaign.api('rogr').setChannel('email', { address: 'new@example.org', occasions: ['letter'] })
    await confirm(mails, server.origin)
    expect(await channel()).toMatchObject({ error: null })
    await deliverAfter(0)
    expect(mails).toMatchObject([{ to: ['new@example.org'], body: expect.stringContaining('Meet me at dusk') }])
    expect(mails[0].body).not.toContain('resolved')
    expect(await channel()).toMatchObject({ waiting: 0 })
  })

  test('takes no bad settings, and only so many tests', async () => {
    const { mails, options } = await mailbox()
    const rogr = (await setUp({}, options)).campaign.api('rogr')
    const address = 'rogr@example.org'
    for (const [kind, settings] of [
      ['email', { address: `${address}\r\nBcc: eve@example.org` }],
      ['email', { address: `${address}, eve@example.org` }],
      ['email', { address, timeZone: 'Anuire/Ilien' }],
      ['email', { address, occasions: ['eclipse'] }],
      ['webhook', { address: 'not a URL' }],
      ['pigeon', { address }],
    ])
      await expect(rogr.setChannel(kind, settings)).rejects.toMatchObject({ status: 400 })
    await rogr.setChannel('email', { address })
    const { burst } = LIMITS.channelRate
    const tests = await Promise.allSettled(Array.from({ length: burst }, () => rogr.testChannel('email')))
    expect(tests.filter(({ reason }) => reason?.status === 429)).toHaveLength(1)
    expect(mails).toHaveLength(burst)
  })
})
