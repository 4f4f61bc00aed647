import { Worker } from 'node:worker_threads'
import { generateWorld } from '@leyline/scenario'
import { openStep } from '@leyline/turn'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { HAS_POSTGRES, usePostgres } from '../../../tests/postgres.ts'
import { verifyCampaign } from '../src/backup/verify.ts'
import { LoadedCampaign } from '../src/campaign/loaded-campaign.ts'
import { LocalWriter } from '../src/campaign/writing/local-writer.ts'
import { RemoteWriter } from '../src/campaign/threads/remote-writer.ts'
import { prepareCampaign } from '../src/founding/prepare.ts'
import { storeCampaign } from '../src/founding/store.ts'
import { DAY } from './clocked.ts'
import { campaignOn, say, serve } from './harness.ts'

const postgres = usePostgres()
const WORLD = generateWorld({ seed: 'large', provinces: 190 })
const [PLAYER, ...BOTS] = Object.keys(WORLD.regents)
const regents = {
  ...WORLD.regents,
  ...Object.fromEntries(BOTS.map((id) => [id, { ...WORLD.regents[id], bot: 'builder' }])),
}

async function foundLarge(server, changes = {}) {
  const prepared = prepareCampaign({ ...WORLD, regents, ...changes }, 'a fixed secret', server.services.now())
  return campaignOn(server, await storeCampaign(server.store, prepared))
}

async function playPhases(loaded, count) {
  for (let phase = 0; phase < count; phase++) {
    await loaded.settled()
    const { turn, phase } = openStep(loaded.game)
    const command = { type: 'orders', turn, phase, orders: [], ready: true }
    expect(await loaded.submit({ seat: PLAYER, id: `${turn} ${phase}`, command })).toEqual({ warnings: [] })
  }
  await loaded.settled()
}

describe.each([
  ['SQLite', () => ({})],
  ['PostgreSQL', () => ({ file: postgres().newDatabase() })],
])('on %s', (name, database) => {
  test.skipIf(name === 'PostgreSQL' && !HAS_POSTGRES)(
    'a large campaign plays in a thread just as it would outside one',
    async () => {
      const now = Date.now()
      const server = await serve({ ...database(), now: () => now })
      const [large, twin] = [await foundLarge(server), await foundLarge(server)]
      const [live, threaded] = [await large.live(PLAYER), await server.services.campaigns.get(large.id)]
      const local = await LoadedCampaign.open(server.services, await server.store.campaigns.find(twin.id))
      onTestFinished(() => local.writer.close())
      expect([threaded.writer, local.writer]).toEqual([expect.any(RemoteWriter), expect.any(LocalWriter)])

      await Promise.all([playPhases(threaded, 5), playPhases(local, 5)])
      await local.writer.close()
      const stream = await large.stream(PLAYER)
      expect(await large.stream('referee')).toEqual(await twin.stream('referee'))
      await expect.poll(() => live.history.events).toEqual(stream)
      expect(stream.filter(({ type, regent }) => type === 'readiness-changed' && regent !== PLAYER)).toEqual([])

      const letter = { id: 'once', ...say('Hail') }
      for (let sent = 0; sent < 2; sent++) expect(await live.send(letter)).toEqual({ ack: 'once' })
      expect(live.history.events.slice(stream.length)).toMatchObject([{ type: 'said', text: 'Hail' }])
      expect(await live.send({ type: 'orders', turn: 1, phase: 'round-1', orders: [] })).toHaveProperty('refused')

      const fork = campaignOn(server, await large.api('referee').fork({ turn: 1, phase: 'round-2' }))
      await large.api('referee').command({ type: 'rewind', turn: 1, phase: 'round-3' })
      expect(await fork.api(PLAYER).summary()).toMatchObject({ turn: 1, phase: 'round-2' })
      await server.restart()
      expect(await large.api(PLAYER).summary()).toMatchObject({ turn: 1, phase: 'round-3' })
      expect(await endsOf(large)).not.toEqual([])
      for (const { id } of [large, fork]) await (await server.services.campaigns.get(id)).settled()
      for (const { id } of [large, fork]) expect((await verifyCampaign(server.store, id)).problems).toEqual([])
      expect(server.logged.filter((line) => JSON.parse(line).level >= 50)).toEqual([])
    },
  )
})

const endsOf = async (campaign) => (await campaign.api('referee').outline()).chapters.map(({ n }) => n)

test('a thread keeps the server’s time, and a fault in it reaches the referee and stores nothing', async () => {
  let ahead = 0
  const server = await serve({ now: () => Date.now() + ahead })
  const large = await foundLarge(server)
  await large.api('referee').command({ type: 'clock', settings: { deadline: '1d' } })
  const loaded = await server.services.campaigns.get(large.id)
  vi.spyOn(server.store.schedule, 'beat').mockResolvedValue(false)
  ahead = DAY + 1000
  await loaded.writer.checkClock()
  expect(openStep(loaded.game)).toMatchObject({ turn: 1, phase: 'round-1' })

  const referee = await large.live('referee')
  server.sql(`create trigger full before insert on events begin select raise(fail, 'disk is full'); end`)
  expect(await large.post(PLAYER, { id: 'lost', ...say('Hail') })).toMatchObject({ status: 500, code: 'fault' })
  await expect.poll(() => referee.fault?.message).toContain('disk is full')
  server.sql('drop trigger full')
  expect(await large.post(PLAYER, { id: 'lost', ...say('Hail') })).toMatchObject({ status: 200 })
})

test('when a thread dies, its command may be sent again, and acts once in a new thread', async () => {
  const server = await serve()
  const large = await foundLarge(server)
  const loaded = await server.services.campaigns.get(large.id)
  await loaded.settled()
  const posts = vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(function () {
    void this.terminate()
  })
  const letter = { seat: PLAYER, id: 'once', command: say('Hail') }
  expect(await loaded.submit(letter)).toMatchObject({ code: 'unavailable' })
  posts.mockRestore()

  expect(await loaded.submit(letter)).toEqual({ warnings: [] })
  await playPhases(loaded, 2)
  expect((await large.stream(PLAYER)).filter(({ text }) => text === 'Hail')).toHaveLength(1)
  expect((await verifyCampaign(server.store, large.id)).problems).toEqual([])
})

test('a campaign that is slow to pass its deadline makes no other late', async () => {
  let ahead = 0
  const server = await serve({ now: () => Date.now() + ahead })
  const [slow, prompt] = [await server.found(), await server.found()]
  await slow.api('referee').command({ type: 'clock', settings: { deadline: '1d' } })
  await prompt.api('referee').command({ type: 'clock', settings: { deadline: '2d' } })
  let finish
  const resolving = new Promise((resolve) => (finish = resolve))
  onTestFinished(() => finish())
  const { writer } = await server.services.campaigns.get(slow.id)
  const checks = vi.spyOn(writer, 'checkClock').mockReturnValue(resolving)
  // Otherwise the jump of the clock would be taken for an outage, and given back.
  vi.spyOn(server.store.schedule, 'beat').mockResolvedValue(false)
  const phaseOf = async (campaign) => (await campaign.api('spectator').summary()).phase
  const opened = await phaseOf(prompt)

  ahead = DAY + 1000
  await expect.poll(() => checks).toHaveBeenCalled()
  ahead = 2 * DAY + 1000
  await expect.poll(() => phaseOf(prompt)).not.toBe(opened)
  expect(await phaseOf(slow)).toBe(opened)
})
