import { once } from 'node:events'
import { json } from 'node:stream/consumers'
import { LIMITS } from '@leyline/protocol'
import { toSnapshot } from '@leyline/turn'
import { describe, expect, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { JobRunner } from '../src/founding/job-runner.ts'
import { SharedReads } from '../src/campaign/views/shared-reads.ts'
import { Throttle } from '../src/http/throttle.ts'
import { Lanes } from '../src/lanes.ts'
import { orders, REGENTS, say, serve } from './harness.ts'

const times = (length, work) => Promise.all(Array.from({ length }, (_, index) => work(index)))
const CAMPAIGN = { record: { id: 'c' } }

/** A promise, and the way to keep it. */
function gate() {
  let open
  return Object.assign(new Promise((resolve) => (open = resolve)), { open })
}

describe('reading', () => {
  test('many cold requests for a summary replay the stream once, and a change is seen at once', async () => {
    const server = await serve()
    const coast = await server.found()
    const before = await coast.api('spectator').summary()
    await server.restart()
    await coast.api('referee').describe()
    const pages = vi.spyOn(server.store.streams, 'page')
    const summaries = await times(200, () => coast.api('spectator').summary())
    expect(summaries).toEqual(summaries.map(() => before))
    expect(pages).toHaveBeenCalledTimes(1)

    await coast.api('referee').command({ type: 'ruling', ruling: { do: 'set-province', in: 'Edlin', loyalty: 'poor' } })
    expect((await coast.api('spectator').summary()).provinces.Edlin.loyalty).toBe('poor')
  })

  test('a summary is made once for each state, and a page once for all who wait for it', async () => {
    const server = await serve()
    const { views } = await server.services.campaigns.get((await server.found()).id)
    const [spectator, rogr] = ['spectator', 'rogr'].map((seat) => ({ seat, viewer: seat, delay: 0 }))
    expect(await views.summary(spectator)).toBe(await views.summary(spectator))
    const pages = await times(900, (index) => views.page(index % 2 ? spectator : rogr, 0))
    expect(new Set(pages).size).toBe(2)
    expect(pages[0].count).toBeGreaterThan(pages[1].count)
  })

  test('one seat’s many reads do not come before another seat’s one', async () => {
    const [reads, done] = [new SharedReads(), []]
    const ask = (seat, question) => reads.ask(seat, [question], async () => done.push(seat))
    await Promise.all([times(100, (index) => ask('spectator', index)), ask('rogr', 0)])
    expect(done.indexOf('rogr')).toBe(1)
  })

  test('a seat that leaves its answers unreceived is refused more, until it takes them', async () => {
    const [reads, sending] = [new SharedReads(), gate()]
    const half = () => ({ json: { length: LIMITS.unsentBytes / 2 } })
    const ask = (seat) => reads.ask(seat, [], async () => 'read')
    const shared = half()
    const held = [shared, shared].map((answer) => reads.hold('spectator', answer, sending))
    expect(await ask('spectator')).toBe('read')
    held.push(reads.hold('spectator', half(), sending))
    await expect(ask('spectator')).rejects.toThrow('256 MB of answers that it has yet to receive')
    expect(await ask('rogr')).toBe('read')
    sending.open()
    await Promise.all(held)
    expect(await ask('spectator')).toBe('read')
  })
})

describe('a seat’s budget of bytes', () => {
  /** Just under the limit for a command. */
  const padded = (command) => JSON.stringify(command).padEnd(1_000_000)

  test('bounds what it adds to the log, and touches no other seat', async () => {
    const server = await serve()
    const coast = await server.found()
    const letter = (id) => ({ id: `letter ${id}`, ...say('語'.repeat(20_000)) })
    const size = () => server.sql('select sum(size) as bytes from events')[0].bytes
    const before = size()
    const answers = await times(120, (id) => coast.post('rogr', letter(id)))
    expect(size() - before).toBeLessThan(LIMITS.seatBytes.burst)
    expect(answers.filter(({ ack }) => ack)).toHaveLength(87)
    expect(answers.find(({ code }) => code)).toMatchObject({
      status: 429,
      code: 'over-budget',
      message: expect.stringMatching(/5 MB at once, and then 10 MB a day.* try again in \d+ minutes/),
    })
    const accepted = letter(answers.findIndex(({ ack }) => ack))
    expect(await coast.post('rogr', accepted)).toMatchObject({ status: 200 })
    expect(await coast.post('rogr', { id: 'orders', ...orders([]) })).toMatchObject({ status: 200 })
    expect(await coast.post('maren', letter(0))).toMatchObject({ status: 200 })
  })

  test('is not spent on what is refused or sent again', async () => {
    const coast = await (await serve()).found()
    for (let count = 0; count < 6; count++) {
      expect(await coast.post('rogr', padded({ id: 'a', ...say('Again') }))).toMatchObject({ status: 200 })
      expect(await coast.post('rogr', padded({ id: 'b', ...say('Lost', ['nobody']) }))).toMatchObject({ status: 422 })
    }
  })

  test('comes back with time, and is larger for the referee’s assistants', () => {
    let now = 0
    const throttle = new Throttle(true, () => now)
    const spend = (seat, megabytes) => throttle.spend(CAMPAIGN, seat, megabytes * 2 ** 20)?.message
    expect([spend('rogr', 5), spend('referee:Ann', 50)]).toEqual([undefined, undefined])
    expect(spend('rogr', 1)).toContain('try again in 3 hours')
    now += 3 * 3_600_000
    expect(spend('rogr', 1)).toBeUndefined()
  })
})

describe('a regent’s offers', () => {
  async function offering(terms) {
    const server = await serve({ rateLimit: false })
    const coast = await server.found()
    const campaign = await server.services.campaigns.get(coast.id)
    const size = () => JSON.stringify(toSnapshot(campaign.game)).length
    const [before, others] = [size(), REGENTS.filter((id) => id !== 'rogr')]
    const offer = (id) => ({ id: `${id}`, type: 'offer', to: others[id % others.length], title: 'Pact', ...terms })
    const answers = await times(110, (id) => coast.post('rogr', offer(id)))
    return { coast, growth: size() - before, refusals: answers.flatMap(({ message }) => message ?? []) }
  }
  const text = 'Friendship. '.repeat(1600)

  test('are limited in number, and their long texts stay in the log', async () => {
    const { coast, growth, refusals } = await offering({ text })
    expect(refusals).toEqual(Array(10).fill('At most 100 of your offers can be open at once. Withdraw one first.'))
    expect(growth).toBeLessThan(200_000)
    expect((await coast.stream('maren')).at(-1).treaty.text).toBe(text)
  })

  test.each([
    ['a text to proclaim', { text, proclaimed: true }],
    ['long lists', { asks: { items: Array(100).fill('x'.repeat(200)) } }],
  ])('are limited in size, with %s', async (_, terms) => {
    const { growth, refusals } = await offering(terms)
    expect([...new Set(refusals)]).toEqual([expect.stringContaining('limit of a million characters')])
    expect(growth).toBeLessThan(1_010_000)
  })
})

describe('a seat’s file', () => {
  test('is refused by its size, whether or not that is declared', async () => {
    const server = await serve()
    const coast = await server.found()
    const jobs = vi.spyOn(server.services.jobs, 'runFor')
    const yaml = new Blob(['- a\n'.repeat(2.25 * 2 ** 20)])
    for (const body of [yaml, yaml.stream()]) {
      const options = { method: 'POST', headers: coast.bearer('spectator'), body, duplex: 'half' }
      const response = await fetch(coast.url('/write?format=csv'), options)
      expect([response.status, (await response.json()).message]).toEqual([413, expect.stringMatching(/at most 8,\d+/)])
    }
    expect(jobs).not.toHaveBeenCalled()
  })

  test('that outgrows its memory is refused in plain words', async () => {
    const hoarder = 'for (let all = null; ; ) all = { all, more: new Array(1000).fill(0) }'
    const jobs = new JobRunner(new URL(`data:text/javascript,${hoarder}`), { minutes: 2, bytes: 32 * 2 ** 20 })
    await expect(jobs.runFor('c', 'write')).rejects.toMatchObject({
      code: 'too-large',
      message: 'This world needs more memory than the limit of 32 MB.',
    })
  })

  test('waits only for its own campaign’s, while there is a thread to spare', async () => {
    const [lanes, slow, begun] = [new Lanes(2), gate(), []]
    const run = (lane, work) => lanes.run(lane, async () => (begun.push(lane), work))
    const all = [run('a', slow), run('a')]
    await run('b')
    all.push(run('c', slow), run('d'))
    await expect.poll(() => begun).toEqual(['a', 'b', 'c'])
    slow.open()
    await Promise.all(all)
    expect(begun).toEqual(['a', 'b', 'c', 'd', 'a'])
  })
})

describe('a refusal says why', () => {
  async function turnedAway(url, headers) {
    const [, response] = await once(new WebSocket(url.replace('http', 'ws'), { headers }), 'unexpected-response')
    return { status: response.statusCode, ...(await json(response)) }
  }

  test('to a socket', async () => {
    const coast = await (await serve()).found()
    await times(LIMITS.socketsPerSeat, () => coast.socket('rogr'))
    expect(await turnedAway(coast.url('/live'), coast.bearer('rogr'))).toEqual({
      status: 429,
      code: 'too-many',
      message: 'This link already has 64 connections open, which is the limit. Close one and try again.',
    })
    expect(await turnedAway(coast.url('/live'), {})).toMatchObject({ status: 401, code: 'unauthorised' })
  })

  test.each([
    ['copy', 20, 'exports, imports and forks. The limit is 20 at once, and then 6 a minute. Try again in 10 seconds.'],
    ['command', 300, 'commands. The limit is 300 at once, and then 20 a second. Try again in 1 second.'],
    ['channelChange', 20, 'The limit is 20 at once, and then 18 an hour. Try again in 4 minutes.'],
  ])('past the rate of %s', (kind, burst, words) => {
    const throttle = new Throttle(true, () => 0)
    for (let count = 0; count < burst; count++) expect(throttle[kind](CAMPAIGN, 'rogr')).toBeUndefined()
    expect(throttle[kind](CAMPAIGN, 'rogr').message).toContain(words)
  })
})
