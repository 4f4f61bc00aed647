import { summarise } from '@leyline/campaign'
import { LIMITS } from '@leyline/protocol'
import { expect, test } from 'vitest'
import { campaignOn, FORGE, orders, RESOLVE, say, serve } from './harness.ts'

const upTo = (length) => Array.from({ length }, (_, index) => index + 1)

async function playRound(coast, rogrsOrders = [FORGE]) {
  await coast.api('rogr').command(orders(rogrsOrders))
  await coast.api('rogr').command(say('A private word', ['aelies']))
  await coast.api('referee').command(RESOLVE)
}

test('every outlet gives a viewer the same stream, with no gaps and none of a rival’s secrets', async () => {
  const coast = await (await serve()).found()
  const seats = ['rogr', 'maren', 'spectator', 'referee']
  const early = await Promise.all(seats.map((seat) => coast.live(seat)))
  await playRound(coast)
  for (const [index, seat] of seats.entries()) {
    const events = await coast.stream(seat)
    const summary = await coast.api(seat).summary()
    expect(events.map(({ n }) => n)).toEqual(upTo(events.length))
    await expect.poll(() => early[index].history.events).toEqual(events)
    expect((await coast.socket(seat)).events()).toEqual(events)
    expect(await coast.stream('referee', { as: seat })).toEqual(events)
    expect(summary).toEqual(JSON.parse(JSON.stringify(summarise(early[index].history.game.state, seat))))
    const sent = JSON.stringify([events, summary, await coast.api(seat).describe()])
    for (const secret of ['moonpath', 'A private word'])
      expect(sent.includes(secret)).toBe(seat === 'rogr' || seat === 'referee')
  }
})

test('campaigns that differ in one regent’s secrets send everyone else the same frames and refusals', async () => {
  const server = await serve()
  const seenIn = async (changes, rogrsOrders) => {
    const coast = await server.found(changes, 'the same dice')
    const sockets = [await coast.socket('maren'), await coast.socket('spectator')]
    await playRound(coast, rogrsOrders)
    for (const socket of sockets) await socket.ask({ id: 'a', ...orders([FORGE], { phase: 'round-2' }) })
    return [sockets.map(({ frames }) => frames), await coast.api('maren').summary()]
  }
  expect(await seenIn({ regents: { rogr: { rp: 99, gb: 77 } } }, [FORGE])).toEqual(await seenIn({}, []))
})

test('the secret behind the dice is random, and reaches not even the referee', async () => {
  const server = await serve()
  const [coast, other] = [await server.found(), await server.found()]
  await playRound(coast)
  const secret = await server.store.campaigns.secretOf(coast.id)
  expect(secret).not.toBe(await server.store.campaigns.secretOf(other.id))
  const referee = coast.api('referee')
  expect(
    JSON.stringify([coast.founded, await coast.stream('referee'), await referee.summary(), await referee.describe()]),
  ).not.toContain(secret)
})

test('resuming at any place gives exactly the missing events', async () => {
  const coast = await (await serve()).found()
  await playRound(coast)
  const events = await coast.stream('rogr')
  for (const after of [0, ...upTo(events.length + 1)]) {
    const resumed = await coast.socket('rogr', `?after=${after}`)
    expect(resumed.frames).toEqual([{ events: events.slice(after), more: false }])
    resumed.socket.close()
  }
  for (const after of ['-1', '1.5', 'x', ''])
    expect((await coast.get('rogr', `/events?after=${after}`)).status).toBe(400)
})

test('a commit is one frame, which comes before its ack', async () => {
  const referee = await (await (await serve()).found()).socket('referee')
  await referee.ask({ id: 'a', ...RESOLVE })
  expect(referee.frames.map((frame) => Object.keys(frame)[0])).toEqual(['events', 'events', 'ack'])
})

test('sockets that join during a flood, or stop reading, lose and double nothing', async () => {
  const coast = await (await serve({ rateLimit: false })).found()
  const [rogr, slow] = [await coast.live('rogr'), await coast.socket('spectator')]
  slow.socket.pause()
  const sockets = [slow]
  for (let wave = 0; wave < 4; wave++) {
    const flood = Promise.all(upTo(300).map(() => rogr.send(say('x'.repeat(15_000)))))
    sockets.push(await coast.socket('spectator'))
    await flood
  }
  slow.socket.resume()
  const { length } = await coast.stream('spectator')
  for (const socket of sockets) await expect.poll(() => socket.events().map(({ n }) => n)).toEqual(upTo(length))
})

test('a long game is paged, and loads from a snapshot that it can do without', async () => {
  const server = await serve({ rateLimit: false })
  const coast = await server.found()
  await playRound(coast)
  const rogr = await coast.live('rogr')
  await Promise.all(upTo(LIMITS.pageEvents + 50).map(() => rogr.send(say('Chatter'))))
  const { events, more } = await coast.api('rogr').events()
  expect([events.length, more]).toEqual([LIMITS.pageEvents, true])
  const summaries = () => Promise.all(['rogr', 'referee'].map((seat) => coast.api(seat).summary()))
  const before = await summaries()

  await server.restart(() => server.sql(`update snapshots set body = '{}'`))
  expect(await summaries()).toEqual(before)
  // With good snapshots, the first event is never read.
  await server.restart(() => server.sql(`update events set body = 'unreadable' where seq = 1`))
  expect(await summaries()).toEqual(before)
})

test('a client comes back by itself, and sends what it was given while the server was away', async () => {
  const server = await serve()
  const coast = await server.found()
  const rogr = await coast.live('rogr')
  await server.stop()
  await expect.poll(() => rogr.status).toBe('reconnecting')
  const answer = rogr.send(say('Sent in the dark'))
  await server.start()
  await coast.api('maren').command(say('Sent at dawn'))
  expect(await answer).toHaveProperty('ack')
  await expect.poll(() => rogr.history.events).toEqual(await coast.stream('rogr'))
  expect(rogr.history.gameAt(0).state.name).toBe('')
  expect(rogr.history.game.state.name).toBe('The Southern Coast')
})

test('a client reads its stream afresh when the server comes back with a shorter log', async () => {
  const server = await serve()
  const coast = await server.found()
  const rogr = await coast.live('rogr')
  const before = await coast.stream('rogr')
  await rogr.send(say('Lost with the disk'))
  const { length } = await coast.stream('referee')
  await server.restart(async () => {
    await server.sql(`delete from events where seq = ${length}`)
  })
  await expect.poll(() => rogr.history.events).toEqual(before)
  expect(await rogr.send(say('Heard'))).toHaveProperty('ack')
  expect(rogr.history.events).toEqual(await coast.stream('rogr'))
})

test('a writer that loses a race catches up and decides again', async () => {
  const first = await serve()
  const coast = await first.found()
  const twin = campaignOn(await serve({ file: first.file }), coast.founded)
  const spectator = await twin.live('spectator')
  await coast.api('referee').command(RESOLVE)
  expect(await twin.post('rogr', { id: 'a', ...orders([FORGE]) })).toMatchObject({ status: 409, code: 'phase-over' })
  await expect.poll(() => spectator.history.events).toEqual(await coast.stream('spectator'))
})
