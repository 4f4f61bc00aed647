import { setTimeout } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { HAS_POSTGRES, usePostgres } from '../postgres.ts'
import { LoadGenerator, spawnServer } from './load.ts'
import { chanceFor, PLAN, TIMEOUT } from './plan.ts'

const postgres = usePostgres()

/** Holds up each resolution for a second: before its commit, or in the middle of it, when it can no longer be undone. */
const lingering = (timing) => `
  set client_min_messages = warning;
  drop trigger if exists linger on events;
  create or replace function linger() returns trigger language plpgsql as $$ begin perform pg_sleep(1); return new; end $$;
  create constraint trigger linger after insert on events initially ${timing} for each row
  when (new.body like '%"type":"orders-closed"%' or new.body like '%"type":"reactions-closed"%') execute function linger()`

async function twoServers() {
  const url = postgres().newDatabase()
  const servers = await Promise.all([spawnServer(url), spawnServer(url)])
  return { url, servers, load: new LoadGenerator(...servers) }
}

describe.skipIf(!HAS_POSTGRES)('two servers on PostgreSQL', () => {
  test('when one is killed during a resolution, the phase resolves once', TIMEOUT, async () => {
    const { url, servers, load } = await twoServers()
    await load.start({ resolving: false })
    const timings = Array.from({ length: PLAN.rounds }, () => ['immediate', 'deferred']).flat()
    for (const timing of timings) {
      postgres().sql(url, lingering(timing))
      const resolving = load.resolve()
      const sleeping = `select count(*) from pg_stat_activity where wait_event = 'PgSleep'`
      await expect.poll(() => postgres().sql(url, sleeping)).toBe('1')
      const victim = servers.find(({ origin }) => new URL(origin).host === new URL(load.referee.socket.url).host)
      await victim.kill()
      expect(await resolving).toHaveProperty('ack')
      await load.progress()
      await victim.start('--no-rate-limit')
    }
    const log = await load.check()
    expect(load.refused).toEqual([])
    expect(log.filter(({ type }) => ['orders-closed', 'reactions-closed'].includes(type))).toHaveLength(timings.length)
  })

  test('when PostgreSQL crashes or restarts, both wait for it and carry on', TIMEOUT, async () => {
    const [{ load }, chance] = [await twoServers(), chanceFor('restarts')]
    await load.start()
    for (let round = 0; round < PLAN.rounds * 2; round++) {
      await setTimeout(chance.between(0, 200))
      postgres().stop(round % 2 ? 'fast' : 'immediate')
      await setTimeout(chance.between(0, 600))
      postgres().start()
      await load.progress()
    }
    await load.check()
    expect(load.refused).toEqual([])
  })
})
