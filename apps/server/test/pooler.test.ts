import { describe, expect, test } from 'vitest'
import { connectPostgres } from '../../../packages/store/src/postgres.ts'
import { HAS_PGBOUNCER, startPgBouncer } from '../../../tests/pgbouncer.ts'
import { HAS_POSTGRES, usePostgres } from '../../../tests/postgres.ts'
import { verifyCampaign } from '../src/backup/verify.ts'
import { campaignOn, RESOLVE, say, serve } from './harness.ts'

const postgres = usePostgres()

describe.skipIf(!HAS_POSTGRES || !HAS_PGBOUNCER)('through PgBouncer', () => {
  test.each([
    ['as it comes', {}, 1],
    ['in session mode', { pool_mode: 'session', default_pool_size: 42 }, 2],
    ['in transaction mode', { pool_mode: 'transaction' }, 2],
  ])('%s, racing commands take effect once, and every socket hears them', async (_, settings, count) => {
    const file = await startPgBouncer(postgres().newDatabase(), settings)
    const servers = await Promise.all(Array.from({ length: count }, () => serve({ file })))
    const coast = await servers[0].found()
    const sockets = await Promise.all(servers.map((server) => campaignOn(server, coast.founded).live('rogr')))
    const words = Array.from({ length: 20 }, (_, place) => `Word ${place}`)
    await Promise.all(words.flatMap((id) => sockets.map((live) => live.send({ id, ...say(id) }))))
    await coast.api('referee').command(RESOLVE)

    const stream = await coast.stream('rogr')
    expect(stream.flatMap(({ type, text }) => (type === 'said' ? text : [])).sort()).toEqual(words.sort())
    expect((await coast.api('rogr').summary()).phase).toBe('round-2')
    for (const live of sockets) await expect.poll(() => live.history.events).toEqual(stream)
    expect((await verifyCampaign(servers[0].store, coast.id)).problems).toEqual([])
  })

  test('a transaction may not stay idle, and leaves that limit to nobody else', async () => {
    const { db, close } = connectPostgres(await startPgBouncer(postgres().newDatabase(), { pool_mode: 'transaction' }))
    const limitIn = (db) =>
      db
        .selectFrom('pg_settings')
        .select('setting')
        .where('name', '=', 'idle_in_transaction_session_timeout')
        .executeTakeFirst()
    const limits = [await db.transaction().execute(limitIn), await limitIn(db)]
    await close()
    expect(limits).toEqual([{ setting: '60000' }, { setting: '0' }])
  })
})
