import { createSocket } from 'node:dgram'
import { Resolver } from 'node:dns/promises'
import { once } from 'node:events'
import { describe, expect, onTestFinished, test } from 'vitest'
import { resolveBy } from '../src/notices/address-guard.ts'
import { DISCORD, SLACK } from '../src/notices/hook-formats.ts'
import { HOUR, serveOnClock } from './clocked.ts'
import { say } from './harness.ts'
import { hook } from './receivers.ts'

const PATIENTLY = { timeout: 60_000 }

async function setUp(limits = {}) {
  const server = await serveOnClock('2030-01-07T12:00:00Z', { privateWebhooks: 'allow' })
  // No hook that hangs is timed out, so whatever arrives has not waited for one.
  Object.assign(server.services.noticeSender.transports.get('webhook'), { timeoutMs: HOUR, ...limits })
  const campaign = await server.found()
  let assistants = 0
  return {
    server,
    campaign,
    async listen({ address }, count) {
      for (let made = 0; made < count; made++) {
        const seat = `assistant:${assistants++}`
        const choices = { kind: 'webhook', address, occasions: ['letter'], timeZone: 'UTC' }
        await server.store.channels.save(campaign.id, seat, await server.store.links.renew(campaign.id, seat), choices)
      }
    },
    proclaim: () => campaign.api('maren').command(say('Hear ye')),
  }
}

describe('webhooks that hang', () => {
  test('hold up none of the others, where they are 100 of 300', async () => {
    const { listen, proclaim } = await setUp()
    const [stuck, healthy] = [await hook(...Array(100).fill('hang')), await hook()]
    await listen(stuck, 100)
    await listen(healthy, 200)
    await proclaim()
    await expect.poll(() => [stuck.requests.length, healthy.notices().length], PATIENTLY).toEqual([100, 200])
  })

  test('give up their places after three seconds if all are taken, and keep their notices', async () => {
    const { server, listen, proclaim } = await setUp({ mostAtOnce: 2 })
    const [stuck, healthy] = [await hook('hang', 'hang'), await hook()]
    await listen(stuck, 2)
    await proclaim()
    await expect.poll(() => stuck.requests, PATIENTLY).toHaveLength(2)
    await listen(healthy, 1)
    await proclaim()
    await server.pass(3000)
    await expect.poll(healthy.notices, PATIENTLY).toHaveLength(1)
    await expect
      .poll(() => server.sql('select error from channels where failures > 0'), PATIENTLY)
      .toEqual([{ error: 'It did not answer in time.' }])
    await server.pass(10_000)
    await expect.poll(stuck.notices, PATIENTLY).toHaveLength(2)
  })

  test('in their name servers delay no other name', async () => {
    const names = createSocket('udp4').on('message', (question, { port, address }) => {
      if (!question.includes('healthy')) return
      const end = question.indexOf(0, 12) + 5
      const record = question[end - 3] === 1 ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, 192, 0, 2, 1] : []
      const header = [question[0], question[1], 0x81, 0x80, 0, 1, 0, Math.sign(record.length), 0, 0, 0, 0]
      names.send(Buffer.from([...header, ...question.subarray(12, end), ...record]), port, address)
    })
    await once(names.bind(0, '127.0.0.1'), 'listening')
    const resolver = new Resolver({ timeout: 60_000 })
    resolver.setServers([`127.0.0.1:${names.address().port}`])
    onTestFinished(() => void (resolver.cancel(), names.close()))
    const resolve = resolveBy(resolver)
    const stuck = Array.from({ length: 20 }, (_, index) => resolve(`stuck${index}.example`))
    expect(await Promise.race([...stuck, resolve('healthy.example')])).toEqual([{ address: '192.0.2.1', family: 4 }])
  })
})

describe('Discord', () => {
  test.each([
    ['discord', '/api/webhooks/1/t', '/api/v10/webhooks/1/t?wait=true'],
    ['discord', '/api/v6/webhooks/1/t?thread_id=7', '/api/v10/webhooks/1/t?thread_id=7&wait=true'],
    ['slack', '/api/webhooks/1/t/slack', '/api/v10/webhooks/1/t/slack'],
    ['webhook', '/api/webhooks/1/t', '/api/webhooks/1/t'],
  ])('is asked for the version that counts in seconds: a %s channel at %s posts to %s', async (kind, path, posted) => {
    const { campaign } = await setUp()
    const { address, requests } = await hook()
    await campaign.api('rogr').setChannel(kind, { address: new URL(path, address).href })
    await campaign.api('rogr').testChannel(kind)
    expect(requests).toMatchObject([{ url: posted }])
  })

  function written(format, line) {
    const notice = { campaignName: 'C', headline: 'H', lines: [line], deadline: null, url: null }
    const { content, text } = format.write([notice], { timeZone: 'UTC' }).body
    return (content ?? text).replace('C: H\n│ ', '')
  }

  test.each([
    ['See https://my-wiki.example/a_b~c#d-e, *now*', 'See https://my-wiki.example/a_b~c#d-e, \\*now\\*'],
    ['https://example.org/Ilien_(realm).', 'https://example.org/Ilien_(realm).'],
    ['https://example.org/@rogr', 'https://example.org/@rogr'],
    ['https://example.org/@everyone', 'https://example.org/%40everyone'],
    ['[here](https://example.org/a-b)', '\\[here\\]\\(https://example.org/a-b \\)'],
    ['https://example.org/<@1>', 'https://example.org/ \\<@\u200B1\\>'],
    [`${'a'.repeat(1980)} https://example.org/cut-short`, `${'a'.repeat(1980)} …`],
  ])('is sent links whole, and nothing else unescaped (%#)', (line, sent) => expect(written(DISCORD, line)).toBe(sent))

  test('and Slack too is sent links whole', () => {
    expect(written(SLACK, 'https://example.org/@rogr?a=1&b=2')).toBe('https://example.org/@rogr?a=1&amp;b=2')
  })
})
