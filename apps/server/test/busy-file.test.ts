import { expect, onTestFinished, test } from 'vitest'
import { openSqliteFile } from '../../../packages/store/src/sqlite-file.ts'
import { say, serve } from './harness.ts'

/** Another connection in this very thread: a server that blocked while it waited would never see the lock let go. */
function lock({ file }) {
  const other = openSqliteFile(file)
  onTestFinished(() => other.close())
  other.exec('begin immediate')
  return () => other.exec('rollback')
}

const textsOf = (events) => events.flatMap(({ text }) => text ?? [])

test('while another writes to the file, reads are served and commands get 503, to be sent again', async () => {
  const server = await serve()
  const campaigns = [await server.found(), await server.found()]
  const [coast] = campaigns
  const hello = { id: 'a', ...say('Hello') }
  await server.services.scheduler.stop()
  await server.services.noticeSender.stop()
  const unlock = lock(server)

  const posts = campaigns.map((campaign) => campaign.post('rogr', hello))
  expect((await fetch(`${server.origin}/healthz`)).status).toBe(200)
  for (const path of ['', '/summary', '/events']) expect((await coast.get('maren', path)).status).toBe(200)
  await server.store.snapshots.save(coast.id, 'rogr', 1, { n: 1, body: 'It can be done without' })
  for (const answer of await Promise.all(posts)) expect(answer).toMatchObject({ status: 503, code: 'unavailable' })
  expect((await coast.api('referee').describe()).fault).toBeNull()

  unlock()
  expect(await coast.post('rogr', hello)).toMatchObject({ status: 200 })
  expect(textsOf(await coast.stream('rogr'))).toEqual(['Hello'])
})

test('a write waits for a short one by another, and lets reads pass it', async () => {
  const server = await serve()
  const coast = await server.found()
  await server.services.scheduler.stop()
  await server.services.noticeSender.stop()
  const unlock = lock(server)
  const { campaigns, links } = server.store
  const writes = Promise.all([links.renewHost(), links.revoke(coast.id, 'rogr')])
  for (let reads = 0; reads < 3; reads++) expect(await campaigns.list()).toHaveLength(1)
  expect(await links.hasHost()).toBe(false)
  unlock()
  const [token] = await writes
  expect([await links.isHost(token), await links.find(coast.token('rogr'))]).toEqual([true, undefined])
})
