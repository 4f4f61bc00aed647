import { ServerApi } from '@leyline/client'
import { CLOSE_CODES } from '@leyline/protocol'
import { describe, expect, test } from 'vitest'
import { HAS_POSTGRES, usePostgres } from '../../../tests/postgres.ts'
import { campaignOn, COAST, RESOLVE, ROUND_1, say, serve } from './harness.ts'

const postgres = usePostgres()
const KEY = 'c0ffee-5eed-0f-the-host'
const hostOf = async ({ origin, store }) => new ServerApi({ origin, token: await store.links.renewHost() })
const tablesOf = (server) => server.sql(`select name from sqlite_master where type = 'table'`).map(({ name }) => name)
const dump = (server) => JSON.stringify(tablesOf(server).map((table) => server.sql(`select * from ${table}`)))

test('a repeated founding founds nothing, gives the same links, and disturbs none', async () => {
  const server = await serve()
  const host = await hostOf(server)
  const [first, atOnce] = await Promise.all([host.found(COAST, KEY), host.found(COAST, KEY)])
  expect(atOnce).toEqual(first)
  const campaign = campaignOn(server, first)
  await campaign.api('rogr').describe()
  await campaign.api('referee').revokeLink('spectator')
  await server.restart()

  const again = await host.found(Object.fromEntries(Object.entries(COAST).reverse()), KEY)
  expect(again.tokens).toEqual(first.tokens)
  expect(again.warnings.at(-1)).toMatch(/link for spectator has been renewed or revoked/)
  expect((await campaign.get('rogr', '')).status).toBe(200)
  expect((await campaign.get('spectator', '')).status).toBe(401)
  await expect(host.found({ ...COAST, name: 'Other' }, KEY)).rejects.toMatchObject({
    status: 409,
    code: 'already-founded',
  })
  await expect(host.found(COAST, 'short')).rejects.toMatchObject({ status: 400 })
  expect(await host.campaigns()).toHaveLength(1)
  for (const secret of [KEY, first.tokens.referee]) expect(dump(server)).not.toContain(secret)
})

test('the worker words a scenario’s faults as sentences', async () => {
  const host = await hostOf(await serve())
  await expect(host.found({ provinces: { Mere: { level: 1.5 } } })).rejects.toThrow(
    'level: This must be a whole number.',
  )
})

test('a repeated fork founds nothing, and a key counts only for the seat that used it', async () => {
  const server = await serve()
  const campaign = await server.found()
  const referee = campaign.api('referee')
  await referee.command(RESOLVE)
  const fork = await referee.fork(ROUND_1, KEY)
  expect(await referee.fork(ROUND_1, KEY)).toEqual(fork)
  expect(await server.store.campaigns.list()).toHaveLength(2)

  const { token } = await referee.addAssistant('Ann')
  const other = await new ServerApi({ origin: server.origin, token }).campaign(campaign.id).fork(ROUND_1, KEY)
  expect(other.campaign).not.toBe(fork.campaign)
})

test('the host alone deletes a campaign, which closes its sockets and leaves no row of it', async () => {
  const server = await serve()
  const [host, kept, doomed] = [await hostOf(server), await server.found(), await server.found()]
  const channel = { kind: 'webhook', address: 'unused', occasions: [], timeZone: 'UTC' }
  await server.store.channels.save(doomed.id, 'rogr', doomed.token('rogr'), channel)
  server.sql('update channels set halted = 1')
  server.sql(`insert into outbox select id, 1, 0, 'notice', ${Date.now()}, '{}' from channels`)
  const { closed } = await doomed.socket('rogr')

  const referee = new ServerApi({ origin: server.origin, token: doomed.token('referee') })
  await expect(referee.deleteCampaign(doomed.id)).rejects.toMatchObject({ status: 403 })
  await host.deleteCampaign(doomed.id)
  expect(await closed).toBe(CLOSE_CODES.revoked)
  expect(dump(server)).not.toContain(doomed.id)
  expect(server.sql('select * from outbox')).toEqual([])
  await expect(host.campaign(doomed.id).seats()).rejects.toMatchObject({ status: 404 })
  await expect(host.deleteCampaign(doomed.id)).rejects.toMatchObject({ status: 404 })
  expect(await kept.post('rogr', { id: 'a', ...say('Still here') })).toHaveProperty('ack')
})

test('a server notices a campaign that was deleted behind its back', async () => {
  const server = await serve()
  const campaign = await server.found()
  const { closed } = await campaign.socket('rogr')
  await server.store.campaigns.delete(campaign.id)
  expect(await closed).toBe(CLOSE_CODES.revoked)
  await expect.poll(() => server.services.campaigns.ids()).toEqual([])
})

describe.skipIf(!HAS_POSTGRES)('two servers on one PostgreSQL', () => {
  test('found once between them, and one hears of the other’s deletion', async () => {
    const file = postgres().newDatabase()
    const [east, west] = await Promise.all([serve({ file }), serve({ file })])
    const token = await east.store.links.renewHost()
    const hosts = [east, west].map(({ origin }) => new ServerApi({ origin, token }))
    const [first, second] = await Promise.all(hosts.map((host) => host.found(COAST, KEY)))
    expect(second).toEqual(first)

    const { closed } = await campaignOn(west, first).socket('rogr')
    await west.services.scheduler.stop()
    await hosts[0].deleteCampaign(first.campaign)
    expect(await closed).toBe(CLOSE_CODES.revoked)
    expect([west.services.campaigns.ids(), await hosts[1].campaigns()]).toEqual([[], []])
  })
})
