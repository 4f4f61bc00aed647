import { CLOSE_CODES } from '@leyline/protocol'
import { describe, expect, test } from 'vitest'
import { HAS_POSTGRES, usePostgres } from '../../../tests/postgres.ts'
import { campaignOn, FORGE, orders, REGENTS, RESOLVE, say, serve } from './harness.ts'

const postgres = usePostgres()

/** One campaign, as reached through each of two servers. Both have it in memory. */
async function twoServers(changes = {}, options = {}) {
  const file = postgres().newDatabase()
  const servers = await Promise.all([serve({ file, ...options }), serve({ file, ...options })])
  const east = await servers[0].found(changes)
  const west = campaignOn(servers[1], east.founded)
  await Promise.all([east, west].map((side) => side.api('referee').describe()))
  return { file, servers, east, west }
}

const texts = (events) => events.flatMap(({ text }) => text ?? [])
const countOf = (type, events) => events.filter((event) => event.type === type).length

describe.skipIf(!HAS_POSTGRES)('two servers on one PostgreSQL', () => {
  test('commands sent to both at once all take effect once, and every socket hears them', async () => {
    const { east, west } = await twoServers()
    const sockets = [await east.live('rogr'), await west.live('rogr')]
    const chatter = sockets.flatMap((live, side) =>
      [0, 1, 2].map(async (voice) => {
        for (let count = 0; count < 20; count++)
          expect(await live.send(say(`${side} ${voice} ${count}`))).toHaveProperty('ack')
      }),
    )
    const twice = sockets.map((live) => live.send({ id: 'same', ...say('Once') }))
    await Promise.all(chatter)
    expect(await Promise.all(twice)).toEqual([{ ack: 'same' }, { ack: 'same' }])

    const stream = await east.stream('rogr')
    expect([texts(stream).length, new Set(texts(stream)).size]).toEqual([121, 121])
    for (const live of sockets) await expect.poll(() => live.history.events).toEqual(stream)
  })

  test('with no messages between them, a read, a refusal and a socket still follow the other server', async () => {
    const { servers, east, west } = await twoServers()
    const { socket, ask, events, closed } = await west.socket('rogr')
    servers[0].store.peers.announce = async () => {}
    await servers[1].services.scheduler.stop()

    await east.api('referee').command(RESOLVE)
    expect(await ask({ id: 'a', ...orders([FORGE], { phase: 'round-2' }) })).toHaveProperty('ack')
    await east.api('referee').command({ ...RESOLVE, phase: 'round-2' })
    expect(await west.api('rogr').summary()).toEqual(await east.api('rogr').summary())

    await east.api('referee').command(say('Hear this'))
    await servers[1].services.scheduler.tick()
    await expect.poll(() => texts(events())).toContain('Hear this')
    await east.api('referee').revokeLink('rogr')
    expect(socket.readyState).toBe(socket.OPEN)
    await servers[1].services.scheduler.tick()
    expect(await closed).toBe(CLOSE_CODES.revoked)
  })

  test('with no poll, messages alone bring events and revocations, even after PostgreSQL restarts', async () => {
    const { file, servers, east, west } = await twoServers()
    for (const { services } of servers) await services.scheduler.stop()
    const { ask, events, closed } = await west.socket('rogr')
    await ask({ id: 'first', ...orders([]) })
    postgres().stop()
    expect(await east.post('referee', { id: 'a', ...say('Hear this') })).toMatchObject({ status: 503 })
    postgres().start()
    const listening = `select count(*) from pg_stat_activity where query = 'listen leyline'`
    await expect.poll(() => postgres().sql(file, listening)).toBe('2')

    await east.api('referee').command({ id: 'a', ...say('Hear this') })
    await expect.poll(() => texts(events())).toEqual(['Hear this'])
    await east.api('referee').renewLink('rogr')
    expect(await closed).toBe(CLOSE_CODES.revoked)
  })

  test('a deadline fires once, and each bot moves once', async () => {
    let now = Date.now()
    const bots = REGENTS.filter((id) => id !== 'rogr')
    const { file, servers, east } = await twoServers({ clock: { deadline: '1d' } }, { now: () => now })
    for (const regent of bots) await east.api('referee').command({ type: 'seat', regent, bot: 'builder' })
    const { length } = await east.stream('referee')
    now += 25 * 3_600_000
    postgres().sql(file, `update heartbeat set at = ${now}`)
    await Promise.all(servers.map(({ services }) => services.scheduler.tick()))
    for (const { services } of servers) await (await services.campaigns.get(east.id)).settled()

    const log = await east.stream('referee')
    expect(countOf('orders-closed', log.slice(length))).toBe(1)
    const opened = log.findLastIndex(({ type }) => type === 'phase-opened')
    expect(countOf('orders-saved', log.slice(opened))).toBe(bots.length)
  })

  test('a name that no database can hold is refused, and prose is kept as it was written', async () => {
    const { servers, east, west } = await twoServers()
    for (const odd of ['a\0b', 'a\ud800b']) {
      await expect(servers[0].found({ name: odd })).rejects.toThrow('surrogate')
      await expect(servers[0].found({ regents: { [odd]: { class: 'wizard' } } })).rejects.toThrow('surrogate')
      await expect(east.api('referee').addAssistant(odd)).rejects.toMatchObject({ status: 400 })
      await expect(east.api('referee').fork({ ...RESOLVE, name: odd })).rejects.toMatchObject({ status: 400 })
      await east.api('rogr').command(say(odd))
      expect(texts(await west.stream('rogr')).at(-1)).toBe(odd)
    }
    const headers = { authorization: `Bearer ${await servers[0].store.links.renewHost()}` }
    expect((await fetch(`${servers[0].origin}/api/campaigns/%00/seats`, { headers })).status).toBe(404)
  })
})

test('idle campaigns leave memory, and come back as they were', async () => {
  const server = await serve()
  const [watched, idle] = [await server.found(), await server.found()]
  await watched.live('rogr')
  await idle.api('rogr').command(orders([FORGE]))
  const before = await idle.api('rogr').summary()
  for (let count = 0; count < 20; count++) await (await server.found()).api('rogr').describe()

  await expect.poll(() => server.services.campaigns.ids()).not.toContain(idle.id)
  expect(server.services.campaigns.ids()).toContain(watched.id)
  expect(await idle.api('rogr').summary()).toEqual(before)
})
