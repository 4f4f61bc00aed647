import {
  createReadStream,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ServerApi } from '@leyline/client'
import { describe, expect, onTestFinished, test } from 'vitest'
import { HAS_POSTGRES, usePostgres } from '../../../tests/postgres.ts'
import { readExport } from '../src/backup/read.ts'
import { restoreCampaign } from '../src/backup/restore.ts'
import { DAY, HOUR, serveOnClock } from './clocked.ts'
import { campaignOn, say, serve } from './harness.ts'

const postgres = usePostgres()
const START = '2031-03-01T06:30:00.000Z'
const nameOf = (day) => `leyline-2031-03-0${day}T063000Z.db`
const hostOf = async ({ origin, store }) => new ServerApi({ origin, token: await store.links.renewHost() })

function newPlan() {
  const parent = mkdtempSync(join(tmpdir(), 'leyline-backups-'))
  onTestFinished(() => rmSync(parent, { recursive: true }))
  return { folder: join(parent, 'backups'), every: DAY, keep: 2 }
}

async function backedUpServer() {
  const backupPlan = newPlan()
  const server = await serveOnClock(START, { backupPlan })
  const after = async (milliseconds) => {
    await server.pass(milliseconds)
    await server.services.backups.tick()
    return readdirSync(backupPlan.folder).sort()
  }
  expect(await after(0)).toEqual([])
  return { server, after, folder: backupPlan.folder, coast: await server.found() }
}

test('a backup is made each interval, through restarts, and only the newest are kept', async () => {
  const { server, after, folder, coast } = await backedUpServer()
  expect(await after(0)).toEqual([nameOf(1)])
  await server.restart()
  expect(await after(DAY - 1)).toEqual([nameOf(1)])
  expect(await after(1)).toEqual([nameOf(1), nameOf(2)])

  const others = ['leyline-before-the-war.db', `${nameOf(2)}.partial-inHand`, 'notes.txt']
  for (const name of others) writeFileSync(join(folder, name), '')
  const abandoned = join(folder, `${nameOf(1)}.partial-killed`)
  mkdirSync(abandoned)
  utimesSync(abandoned, 0, 0)
  await coast.post('rogr', { id: 'a', ...say('Keep these words') })
  expect(await after(DAY)).toEqual([nameOf(2), nameOf(3), ...others].sort())
  expect([folder, join(folder, nameOf(3))].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600])

  const copy = campaignOn(await serve({ file: join(folder, nameOf(3)) }), coast.founded)
  expect(await copy.stream('rogr')).toEqual(await coast.stream('rogr'))
})

test('backups that a wrong clock dated in the future neither stop new ones nor push them out', async () => {
  const { after, folder } = await backedUpServer()
  for (const day of [8, 9]) writeFileSync(join(folder, nameOf(day)), '')
  expect(await after(0)).toEqual([nameOf(1), nameOf(9)])
})

test('a backup that fails removes nothing, is shown to the host alone, and is tried again', async () => {
  const { server, after, folder, coast } = await backedUpServer()
  await after(0)
  await after(DAY)
  const { file } = server.store
  server.store.file = join(folder, 'no', 'such.db')
  expect(await after(DAY)).toEqual([nameOf(1), nameOf(2)])
  const host = await hostOf(server)
  expect(await host.backups()).toMatchObject({
    made: ['2031-03-02T06:30:00.000Z', START],
    failure: { at: '2031-03-03T06:30:00.000Z', message: expect.stringContaining('unable to open') },
  })
  expect(server.logged.join()).toContain('a scheduled backup failed')
  expect((await fetch(`${server.origin}/api/backups`, { headers: coast.bearer('referee') })).status).toBe(403)

  server.store.file = file
  expect(await after(HOUR)).toEqual([nameOf(2), 'leyline-2031-03-03T073000Z.db'])
  expect((await host.backups()).failure).toBeNull()
})

describe.skipIf(!HAS_POSTGRES)('two servers on one PostgreSQL', () => {
  test('make one backup between them, from which each campaign can be restored', async () => {
    const options = { file: postgres().newDatabase(), backupPlan: newPlan(), now: () => Date.parse(START) }
    const founder = await serve({ ...options, backupPlan: undefined })
    const campaigns = [await founder.found(), await founder.found()]
    const servers = await Promise.all([serve(options), serve(options)])
    await Promise.all(servers.map(({ services }) => services.backups.tick()))
    expect(servers.flatMap(({ logged }) => logged.filter((line) => line.includes('back')))).toHaveLength(1)

    const fresh = await serve()
    for (const campaign of campaigns) {
      const path = join(options.backupPlan.folder, 'leyline-2031-03-01T063000Z', `${campaign.id}.jsonl`)
      await restoreCampaign(fresh.store, await readExport(createReadStream(path)), options.now())
      expect(await campaignOn(fresh, campaign.founded).stream('rogr')).toEqual(await campaign.stream('rogr'))
    }
  })
})
