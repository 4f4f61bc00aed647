import { ServerApi } from '@leyline/client'
import { CLOSE_CODES } from '@leyline/protocol'
import { describe, expect, test } from 'vitest'
import { HAS_POSTGRES, usePostgres } from '../../../tests/postgres.ts'
import { exportCampaign } from '../src/backup/export.ts'
import { readExport } from '../src/backup/read.ts'
import { restoreCampaign } from '../src/backup/restore.ts'
import { verifyCampaign } from '../src/backup/verify.ts'
import { DAY, HOUR, serveOnClock } from './clocked.ts'
import { campaignOn, RESOLVE, say, serve } from './harness.ts'

const postgres = usePostgres()
const START = '2031-03-01T00:00:00.000Z'
const hostOf = async ({ origin, store }) => new ServerApi({ origin, token: await store.links.renewHost() })

async function timeLeft(server, campaign) {
  return Date.parse((await campaign.api('referee').summary()).deadline) - server.services.now()
}

test('the host alone archives a campaign, which can then be read and not played until it is brought back', async () => {
  const server = await serveOnClock(START)
  const [host, coast, other] = [await hostOf(server), await server.found(), await server.found()]
  await coast.post('rogr', { id: 'early', ...say('Before') })
  const [before, { closed }] = [await coast.stream('referee'), await coast.socket('rogr')]

  const referee = new ServerApi({ origin: server.origin, token: coast.token('referee') })
  await expect(referee.archiveCampaign(coast.id)).rejects.toMatchObject({ status: 403 })
  for (const id of ['none', '\0']) await expect(host.archiveCampaign(id)).rejects.toMatchObject({ status: 404 })
  await host.archiveCampaign(coast.id)
  expect(await closed).toBe(CLOSE_CODES.stopping)
  await server.pass(HOUR)
  expect(await host.archiveCampaign(coast.id)).toMatchObject({ id: coast.id, archivedAt: START })
  expect((await host.campaigns()).flatMap(({ id, archivedAt }) => (archivedAt ? [id] : []))).toEqual([coast.id])

  expect(await coast.post('referee', { id: 'a', ...RESOLVE })).toMatchObject({ status: 409, code: 'archived' })
  expect(await (await coast.socket('rogr')).ask({ id: 'b', ...say('During') })).toMatchObject({ code: 'archived' })
  expect(await coast.post('rogr', { id: 'early', ...say('Before') })).toMatchObject({ status: 200 })
  expect(await other.post('rogr', { id: 'a', ...say('Elsewhere') })).toMatchObject({ status: 200 })
  expect(await coast.api('rogr').describe()).toMatchObject({ archivedAt: START })
  expect(await coast.stream('referee')).toEqual(before)

  await expect(referee.unarchiveCampaign(coast.id)).rejects.toMatchObject({ status: 403 })
  expect(await host.unarchiveCampaign(coast.id)).not.toHaveProperty('archivedAt')
  expect(await coast.post('referee', { id: 'a', ...RESOLVE })).toMatchObject({ status: 200 })
})

test('a deadline gets back the time spent archived, and an outage within that time only once', async () => {
  const server = await serveOnClock(START)
  const [host, coast] = [await hostOf(server), await server.found({ clock: { deadline: '10h' } })]
  await server.pass(3 * HOUR)
  await host.archiveCampaign(coast.id)
  await server.pass(DAY)
  await server.goDownFor(DAY)
  await server.pass(DAY)
  expect(await server.store.schedule.due(server.services.now())).toEqual([])

  // Twice over, behind the server's back, and with nobody looking in between.
  const { campaigns } = server.store
  await campaigns.unarchive(coast.id, server.services.now())
  await campaigns.archive(coast.id, server.services.now() + HOUR)
  await server.pass(DAY)
  await campaigns.unarchive(coast.id, server.services.now())
  expect(await timeLeft(server, coast)).toBe(6 * HOUR)
  await server.pass(6 * HOUR)
  expect((await coast.api('referee').summary()).phase).toBe('round-2')
})

test('an archived campaign is restored as archived, and keeps the time that it had left', async () => {
  const [from, to] = [await serveOnClock(START), await serveOnClock(START)]
  const coast = await from.found({ clock: { deadline: '10h' } })
  await from.pass(3 * HOUR)
  const record = await from.store.campaigns.archive(coast.id, from.services.now())
  await from.pass(HOUR)
  await from.goDownFor(DAY)
  const chunks = []
  const write = async (text) => chunks.push(Buffer.from(text))
  await exportCampaign(from.store, record, { reader: 'operator', at: from.services.now(), write })

  await to.pass(5 * DAY)
  const file = await readExport(
    (async function* () {
      yield* chunks
    })(),
  )
  await restoreCampaign(to.store, file, to.services.now())
  const restored = campaignOn(to, coast.founded)
  await to.pass(DAY)
  expect(await restored.post('rogr', { id: 'a', ...say('Hello') })).toMatchObject({ code: 'archived' })
  await (await hostOf(to)).unarchiveCampaign(coast.id)
  expect(await timeLeft(to, restored)).toBe(7 * HOUR)
  expect((await verifyCampaign(to.store, coast.id)).problems).toEqual([])
})

describe.skipIf(!HAS_POSTGRES)('two servers on one PostgreSQL', () => {
  test('one hears that the other has archived a campaign, and has brought it back', async () => {
    const file = postgres().newDatabase()
    const [east, west] = [await serve({ file }), await serve({ file })]
    const coast = campaignOn(west, (await east.found({ clock: { deadline: '10h' } })).founded)
    const [host, { closed }] = [await hostOf(east), await coast.socket('rogr')]
    await host.archiveCampaign(coast.id)
    expect(await closed).toBe(CLOSE_CODES.stopping)
    expect(await coast.post('rogr', { id: 'a', ...say('Hello') })).toMatchObject({ code: 'archived' })
    await host.unarchiveCampaign(coast.id)
    expect(await coast.post('rogr', { id: 'a', ...say('Hello') })).toMatchObject({ status: 200 })
  })
})
