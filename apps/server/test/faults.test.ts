import { expect, test } from 'vitest'
import { FORGE, orders, RESOLVE, say, serve } from './harness.ts'

test('what the disk refuses is neither acknowledged nor sent, and other campaigns go on', async () => {
  const server = await serve()
  const [coast, other] = [await server.found(), await server.found()]
  const [referee, spectator] = [await coast.live('referee'), await coast.live('spectator')]
  server.sql(
    `create trigger jam before insert on commands when new.campaign = '${coast.id}' begin select raise(abort, 'disk jammed'); end`,
  )

  const answers = await Promise.all(
    [coast, other].map((campaign) => campaign.post('rogr', { id: 'a', ...say('Lost words') })),
  )
  expect(answers.map(({ status }) => status)).toEqual([500, 200])
  await expect.poll(() => referee.fault?.message).toBe('disk jammed')

  server.sql('drop trigger jam')
  await coast.api('rogr').command({ id: 'a', ...say('Kept words') })
  await expect.poll(() => spectator.history.events.flatMap(({ text }) => text ?? [])).toEqual(['Kept words'])
  expect(spectator.fault).toBeNull()
})

test('a resolver that throws stores nothing, tells the referee alone, and leaves the game playable', async () => {
  const server = await serve()
  const coast = await server.found()
  await coast.api('rogr').command(orders([FORGE]))
  await server.restart(() =>
    server.sql(`update events set body = json_set(body, '$.orders', json('[null]')) where body like '%orders-saved%'`),
  )
  const before = await coast.stream('referee')

  expect(await coast.post('referee', { id: 'a', ...RESOLVE })).toMatchObject({ status: 500, code: 'fault' })
  expect(await coast.stream('referee')).toEqual(before)
  expect((await coast.api('referee').describe()).fault.message).toMatch(/null/)
  expect((await coast.api('rogr').describe()).fault).toBeNull()
  expect(server.logged.join()).toContain(coast.id)
  for (const seat of ['referee', 'rogr']) expect(server.logged.join()).not.toContain(coast.token(seat))

  await coast.api('rogr').command(orders([FORGE]))
  expect(await coast.post('referee', { id: 'a', ...RESOLVE })).toMatchObject({ status: 200 })
})

test('a log that cannot be read stops its own campaign and no other', async () => {
  const server = await serve()
  const [coast, other] = [await server.found(), await server.found()]
  server.sql(`update events set format = 99 where campaign = '${coast.id}'`)
  await expect(coast.api('referee').summary()).rejects.toMatchObject({
    status: 500,
    message: expect.stringContaining('format 99'),
  })
  await expect(coast.api('rogr').summary()).rejects.toThrow('Tell the referee')
  expect(await other.api('rogr').summary()).toMatchObject({ turn: 1 })
})
