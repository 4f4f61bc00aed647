import { openStep, PhaseFinder, toSnapshot } from '@leyline/turn'
import { expect, test, vi } from 'vitest'
import { verifyCampaign } from '../src/backup/verify.ts'
import { FORGE, orders, say, serve } from './harness.ts'

test('a rewind reads the log from a recent turn, and finds what a reading of all of it finds', async () => {
  const server = await serve({ rateLimit: false })
  const coast = await server.found({}, 'a fixed secret')
  const loaded = () => server.services.campaigns.get(coast.id)
  const send = async (seat, command) =>
    expect(await (await loaded()).submit({ seat, command })).not.toHaveProperty('code')
  async function playUntil(turn) {
    for (let open; (open = openStep((await loaded()).game)).turn < turn;)
      await send('referee', { type: 'resolve', ...open })
    await (await loaded()).settled()
  }
  await Promise.all(Array.from({ length: 1000 }, () => send('maren', say('Hear ye'))))
  await playUntil(2)
  // Orders that are saved a turn ahead lie before the checkpoint.
  const when = { turn: 3, phase: 'round-1' }
  await send('rogr', orders([FORGE], { ...when, ready: false }))
  const beforeTheTurn = (await loaded()).length
  await playUntil(4)

  for (let rewinds = 0; rewinds < 2; rewinds++) {
    await server.restart()
    const whole = new PhaseFinder(when)
    for (const { n: _, ...event } of await coast.stream('referee')) whole.add(event)
    const found = await (await loaded()).findPhase(when)
    const facts = ({ opening, closing, game, length, saved }) => [
      [opening, closing, game.state].map((state) => toSnapshot({ ...game, state })),
      length,
      saved.get('rogr').map(({ turn, phase, orders }) => ({ turn, phase, orders })),
    ]
    expect(facts(found)).toEqual(facts(whole.pastPhase))

    const pages = vi.spyOn(server.store.streams, 'page')
    await coast.api('referee').command({ type: 'rewind', ...when })
    expect(pages.mock.calls[0][2]).toBeGreaterThan(beforeTheTurn)
    expect((await loaded()).game.state.domains.get('rogr').orders).toMatchObject([{ ...when, orders: [FORGE] }])
    await playUntil(4)
  }
  expect((await verifyCampaign(server.store, coast.id)).problems).toEqual([])

  await server.restart(() => server.sql('delete from snapshots'))
  expect(await coast.post('referee', { id: 'a', type: 'rewind', ...when })).toMatchObject({ status: 200 })
})
