import { execFileSync, spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { querySqlite } from '../../packages/store/test/sql.ts'
import { LoadGenerator, spawnServer } from './load.ts'
import { chanceFor, PLAN, TIMEOUT } from './plan.ts'

const HAS_PRLIMIT = spawnSync('prlimit', ['--version']).status === 0
const LETTER = 'x'.repeat(16_000)

const megabytesOf = ({ pid }) => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`], { encoding: 'utf8' })) / 1024

async function restart(server, meanwhile = () => {}) {
  await server.kill()
  meanwhile()
  await server.start('--no-rate-limit')
}

test(`${PLAN.kills} kills under load lose and double nothing`, TIMEOUT, async () => {
  const [server, chance] = [await spawnServer(), chanceFor('kills')]
  const load = new LoadGenerator(server)
  await load.start()
  for (let kill = 0; kill < PLAN.kills; kill++) {
    await setTimeout(chance.between(0, 200))
    await restart(server)
    await load.progress()
  }
  const log = await load.check()
  expect(load.refused).toEqual([])
  expect(log.map(({ type }) => type)).toContain('phase-resolved')
})

// To SQLite, a limit on the size of the server's files is a disk with no more room.
test.skipIf(!HAS_PRLIMIT)('a full disk refuses commands, serves reads, and recovers with room', TIMEOUT, async () => {
  const [server, chance] = [await spawnServer(), chanceFor('disk')]
  const limit = (bytes) => execFileSync('prlimit', ['--pid', `${server.pid}`, `--fsize=${bytes}:`])
  const load = new LoadGenerator(server)
  await load.start()
  for (let round = 0; round < PLAN.rounds; round++) {
    const refusals = load.refused.length
    limit(chance.between(0, statSync(`${server.db}-wal`).size))
    await expect.poll(() => load.refused.length).toBeGreaterThan(refusals + 10)
    expect(await load.api('spectator').summary()).toHaveProperty('turn')
    limit('unlimited')
    await load.progress()
  }
  expect(load.referee.live.fault.message).toMatch(/disk/)
  expect(new Set(load.refused.map(({ code }) => code))).toEqual(new Set(['fault']))
  await restart(server)
  await load.check()
})

test('a corrupt snapshot is passed over, and everyone reconnects at once', TIMEOUT, async () => {
  const [server, chance] = [await spawnServer(), chanceFor('snapshots')]
  const load = new LoadGenerator(server)
  await load.start()
  await load.progress(1000)
  await load.check()
  const summaries = () => Promise.all(['referee', load.regents[0]].map((seat) => load.api(seat).summary()))
  const before = await summaries()
  for (let count = 0; count < PLAN.spectators; count++) load.join('spectator')
  const allLive = () => expect.poll(() => load.clients.every(({ live }) => live.status === 'live')).toBe(true)
  await allLive()

  for (let round = 0; round < PLAN.rounds; round++) {
    const damage = ['body = substr(body, 1, 500)', `body = replace(body, '"gb":', '"gb":1')`, 'n = n - 1']
    await restart(server, () => {
      expect(querySqlite(server.db, `update snapshots set ${chance.pick(damage)}`).changes).toBeGreaterThan(0)
    })
    await allLive()
    expect(await summaries()).toEqual(before)
  }
  await load.say(load.players[0], 'all')
  await load.check()
})

test('sockets that stop reading hold up nobody, pile up nothing, and catch up', TIMEOUT, async () => {
  const server = await spawnServer()
  const load = new LoadGenerator(server)
  const sleepers = load.regents.slice(0, 4).map((seat) => load.join(seat))
  await expect.poll(() => sleepers.every(({ live }) => live.status === 'live')).toBe(true)
  for (const { socket } of sleepers) socket.pause()

  const flood = async (megabytes) => {
    for (let sent = 0; sent < megabytes * 1e6; sent += LETTER.length * 4)
      await Promise.all(sleepers.map(({ seat }) => load.say(load.referee, [seat], LETTER)))
  }
  // By then the system's buffers, and the server's allowance for each socket, are full.
  await flood(40)
  const before = megabytesOf(server)
  await flood(PLAN.floodMegabytes)
  expect(megabytesOf(server) - before).toBeLessThan(50)

  for (const { socket } of sleepers) socket.resume()
  await load.check()
})
