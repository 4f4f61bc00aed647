import { ServerApi } from '@leyline/client'
import { describe, expect, test } from 'vitest'
import { HAS_POSTGRES, usePostgres } from '../../../tests/postgres.ts'
import { failureOfMail } from '../src/notices/mail-failures.ts'
import { DAY, HOUR, serveOnClock } from './clocked.ts'
import { say, serve } from './harness.ts'
import { linkIn } from './mail-server.ts'
import { confirm, mailServer } from './receivers.ts'

const ADDRESS = 'rogr@example.org'
const NO_LOGIN = { disabledCommands: ['STARTTLS', 'AUTH'] }
const post = (url, body) => fetch(url, { method: 'POST', body, redirect: 'manual' })

async function setUp(options = {}, start = (settings) => serveOnClock('2030-01-07T12:00:00Z', settings)) {
  const relay = { refusal: undefined }
  const { mails, options: smtp } = await mailServer({
    ...NO_LOGIN,
    onRcptTo: (_to, _session, done) => done(relay.refusal),
  })
  const server = await start({ ...smtp, ...options })
  const campaign = await server.found({ name: '<b>Coast</b>' })
  const rogr = campaign.api('rogr')
  await rogr.setChannel('email', { address: ADDRESS })
  return {
    ...{ server, campaign, rogr, mails, relay },
    channel: async () => (await rogr.channels()).channels[0],
    write: (text = 'Meet me at dusk') => campaign.api('maren').command(say(text, ['rogr'])),
    async deliver(after = HOUR) {
      await server.services.noticeSender.round()
      await server.pass?.(after)
      await server.services.noticeSender.round()
    },
  }
}

describe('an address', () => {
  test('is sent nothing of the campaign until its reader confirms, and then what has waited', async () => {
    const { rogr, mails, channel, write, deliver } = await setUp()
    await rogr.setChannel('email', { address: ADDRESS })
    await write()
    await deliver()
    expect(mails).toHaveLength(1)
    await rogr.testChannel('email')
    expect(mails.map(({ subject }) => subject)).toEqual(Array(2).fill('Confirm your address for Leyline'))
    expect(JSON.stringify(mails)).not.toMatch(/Coast|dusk/)

    const link = linkIn(mails[0])
    expect(await (await fetch(link)).text()).toContain('&lt;b&gt;Coast')
    expect((await post(`${link}x`)).status).toBe(404)
    expect(await channel()).toMatchObject({ confirmed: false, waiting: 1 })
    expect(JSON.stringify(await channel())).not.toContain(new URL(link).searchParams.get('token'))
    await confirm(mails)
    await deliver()
    expect(mails).toMatchObject([{ to: [ADDRESS], body: expect.stringContaining('Meet me at dusk') }])
  })

  test('is not confirmed by the link that went to another', async () => {
    const { rogr, mails, channel } = await setUp()
    const link = linkIn(mails[0])
    await post(link)
    await rogr.setChannel('email', { address: 'another@example.org' })
    expect((await post(link)).status).toBe(404)
    expect(await channel()).toMatchObject({ confirmed: false })
  })

  test('that an earlier release stored is still written to, and can unsubscribe', async () => {
    const { server, mails, channel, write, deliver } = await setUp()
    await server.restart(() => {
      server.sql('drop index channels_secret')
      for (const column of ['secret', 'confirmed', 'relay_error'])
        server.sql(`alter table channels drop column ${column}`)
      server.sql(`delete from kysely_migration where name like '006-%'`)
    })
    await write()
    await deliver()
    expect(mails[1].body).toContain('Meet me at dusk')
    await post(linkIn(mails[1]))
    expect(await channel()).toBeUndefined()
  })
})

test('every mail names an address at which one POST, and no GET, stops the rest', async () => {
  const { server, mails, channel, write, deliver } = await setUp({ publicUrl: new URL('https://example.org/leyline') })
  const local = (url) => url.replace('https://example.org', server.origin)
  await post(local(linkIn(mails[0])))
  await write()
  await deliver()
  const link = linkIn(mails[1])
  expect(link).toMatch('https://example.org/leyline/api/mail/unsubscribe?token=')
  for (const { head } of mails)
    expect(head.split('\r\n')).toEqual(
      expect.arrayContaining([`List-Unsubscribe: <${link}>`, 'List-Unsubscribe-Post: List-Unsubscribe=One-Click']),
    )
  await fetch(local(link))
  expect(await channel()).toMatchObject({ confirmed: true })

  const form = new FormData()
  form.set('List-Unsubscribe', 'One-Click')
  for (const body of [form, new URLSearchParams(form)]) expect((await post(local(link), body)).status).toBe(200)
  await write()
  await deliver()
  expect([await channel(), mails.length]).toEqual([undefined, 2])
})

describe('a refusal by the relay', () => {
  const postgres = usePostgres()
  const DENIED = Object.assign(new Error(`5.7.1 <${ADDRESS}>: Relay access denied`), { responseCode: 554 })

  async function refused(made) {
    const { server, mails, relay, write, deliver } = made
    await confirm(mails)
    relay.refusal = DENIED
    await write()
    await deliver(7 * DAY)
    const host = new ServerApi({ origin: server.origin, token: await server.store.links.renewHost() })
    expect(await host.mailStatus()).toEqual({ errors: ['554 5.7.1 <…>: Relay access denied'], waiting: 1 })
    return host
  }

  test('keeps the mail and tells the host, until it is mended', async () => {
    const made = await setUp()
    const { server, campaign, mails, relay, channel, deliver } = made
    const host = await refused(made)
    expect(await channel()).toMatchObject({ halted: false, waiting: 1, error: expect.stringContaining('not at fault') })
    expect(server.logged.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ level: 50, answer: expect.stringContaining('Relay access denied') }),
    )
    expect(server.logged.join()).not.toContain(ADDRESS)
    expect((await fetch(`${server.origin}/api/mail`, { headers: campaign.bearer('referee') })).status).toBe(403)

    relay.refusal = undefined
    await deliver()
    expect(mails).toMatchObject([{ body: expect.stringContaining('Meet me at dusk') }])
    expect(await host.mailStatus()).toEqual({ errors: [], waiting: 0 })
  })

  test.skipIf(!HAS_POSTGRES)('is told in the same way on PostgreSQL', async () => {
    const made = await setUp({ file: postgres().newDatabase() }, serve)
    await refused(made)
    expect(await made.channel()).toMatchObject({ confirmed: true, halted: false })
    expect(await made.rogr.openCalendar()).toBe(await made.rogr.openCalendar())
  })

  test.each([
    ['RCPT TO', '550 5.1.1 <a@example.org>: User unknown in relay recipient table', 'halt', false],
    ['RCPT TO', '550 Unrouteable address <author@example.org>', 'halt', false],
    ['RCPT TO', '552 5.2.2 Mailbox full', 'retry', false],
    ['RCPT TO', '550 relay not permitted', 'retry', true],
    ['RCPT TO', '553 5.1.8 Sender address rejected: Domain not found', 'retry', true],
    ['RCPT TO', '530 5.7.0 Authentication required', 'retry', true],
    ['MAIL FROM', '550 5.1.1 Unknown sender', 'retry', true],
    ['DATA', '554 Message rejected: Email address is not verified', 'retry', true],
    ['DATA', '550 5.4.5 Daily sending quota exceeded', 'retry', true],
    ['DATA', '552 5.3.4 Message too big', 'drop', false],
  ])('is told apart: %s, answered by %s', (command, response, remedy, isHosts) => {
    const failure = failureOfMail({ message: response, command, response, responseCode: Number.parseInt(response) })
    expect([failure.remedy, 'relayError' in failure]).toEqual([remedy, isHosts])
  })
})
