import { latestGazette, openHistory } from '@leyline/history'
import { generateWorld } from '@leyline/scenario'
import { openStep, PhaseFinder, toSnapshot } from '@leyline/turn'
import { expect, test, vi } from 'vitest'
import { verifyCampaign } from '../src/backup/verify.ts'
import { ViewerCheckpoints } from '../src/campaign/views/checkpoints.ts'
import { findPhase } from '../src/campaign/views/replay.ts'
import { prepareCampaign } from '../src/founding/prepare.ts'
import { storeCampaign } from '../src/founding/store.ts'
import { spectate } from '../src/showcase/spectating.ts'
import { HOUR } from './clocked.ts'
import { campaignOn, FORGE, orders, say, serve } from './harness.ts'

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
  await Promise.all(Array.from({ length: 1000 }, () => send('maren', say('Hear ye'))))
  // Orders that are saved a turn ahead lie before the checkpoint.
  const when = { turn: 3, phase: 'round-1' }
  await send('rogr', orders([FORGE], { ...when, ready: false }))
  const beforeTheTurn = (await loaded()).length
  await playUntil(4)

  for (let rewinds = 0; rewinds < 2; rewinds++) {
    await (await loaded()).writer.leaveCheckpoints('referee')
    await server.restart()
    const whole = new PhaseFinder(when)
    for (const { n: _, ...event } of await coast.stream('referee')) whole.add(event)
    const found = await findPhase(server.store, coast.id, (await loaded()).length, [], when)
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

  await server.restart(() => server.sql('delete from checkpoints'))
  expect(await coast.post('referee', { id: 'a', type: 'rewind', ...when })).toMatchObject({ status: 200 })
})

/** Each turn is long enough to be a chapter for everyone, and holds a letter that only two regents may read. */
async function playTurns(server, coast, turns) {
  const loaded = await server.services.campaigns.get(coast.id)
  for (const last = loaded.game.state.now.turn + turns; loaded.game.state.now.turn < last;) {
    const { turn } = loaded.game.state.now
    await Promise.all(Array.from({ length: 1000 }, () => loaded.submit({ seat: 'maren', command: say('Hear ye') })))
    await loaded.submit({ seat: 'maren', command: say(`A secret of turn ${turn}`, ['rogr']) })
    while (loaded.game.state.now.turn === turn)
      await loaded.submit({ seat: 'referee', command: { type: 'resolve', ...openStep(loaded.game) } })
  }
  for (const viewer of ['referee', 'spectator', 'rogr']) await loaded.writer.leaveCheckpoints(viewer)
}

async function longCampaign(options = {}, changes = {}) {
  const server = await serve({ rateLimit: false, ...options })
  const coast = await server.found(changes)
  await playTurns(server, coast, 2)
  return { server, coast }
}

const endsOf = async (api) => (await api.outline()).chapters.map(({ n }) => n)

test('an outline and a checkpoint hold only what their viewer may see, and a letter is still stored once', async () => {
  const { server, coast } = await longCampaign()
  const sent = async (seat) => {
    const api = coast.api(seat)
    const ends = await endsOf(api)
    expect(ends).toHaveLength(2)
    return JSON.stringify([await api.outline(), await api.checkpoint(ends[1], 'body')])
  }
  expect(await sent('rogr')).toContain('A secret of turn 2')
  expect(await sent('rogr')).not.toContain('"seq"')
  expect(await sent('spectator')).not.toContain('A secret')
  expect(await sent('spectator')).toContain('"domains":[]')
  const [referees] = await endsOf(coast.api('referee'))
  await expect(coast.api('rogr').checkpoint(referees, 'body')).rejects.toThrow('No chapter of this stream ends at')
  await expect(coast.api('rogr', { as: 'referee' }).outline()).rejects.toMatchObject({ status: 403 })

  const { stored } = new ViewerCheckpoints(server.store, coast.id, 'rogr')
  for (const head of await stored.heads())
    expect(String((await stored.read(head, 'landmarks')).json)).not.toContain('A secret')
})

test('a checkpoint is the same in gzip as it is plain, and a damaged one is sent in neither', async () => {
  const { server, coast } = await longCampaign()
  const [n] = await endsOf(coast.api('rogr'))
  const ask = (encoding) =>
    fetch(coast.url(`/checkpoint?n=${n}&part=body`), {
      headers: { authorization: `Bearer ${coast.token('rogr')}`, 'accept-encoding': encoding },
    })
  const [zipped, plain] = [await ask('gzip'), await ask('identity')]
  expect([zipped, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual(['gzip', null])
  const text = await plain.text()
  expect(await zipped.text()).toBe(text)
  expect(JSON.parse(text).state.now.turn).toBe(1)

  server.sql('update checkpoints set body = substr(body, 1, length(body) - 9)')
  expect((await ask('gzip')).status).toBe(500)
  expect(await (await ask('gzip')).text()).toBe(text)
})

test('a page may be asked to be shorter, and never longer', async () => {
  const { coast } = await longCampaign()
  const [api, stream] = [coast.api('rogr'), await coast.stream('rogr')]
  expect(await api.events(700, 3)).toEqual({ events: stream.slice(700, 703), more: true })
  expect(await api.events(stream.length - 2, 3)).toEqual({ events: stream.slice(-2), more: false })
  expect((await api.events(0, 5000)).events).toHaveLength(1000)
  await expect(api.events(0, 0)).rejects.toThrow('at least 1')
})

test('spectators who are kept behind get no chapter before its time', async () => {
  let now = Date.now()
  const { coast } = await longCampaign({ now: () => now++ }, { options: { spectatorDelay: '1h' } })
  const ends = await endsOf(coast.api('referee', { as: 'spectator' }))
  expect(await endsOf(coast.api('spectator'))).toEqual([])
  await expect(coast.api('spectator').checkpoint(ends[0], 'body')).rejects.toMatchObject({ status: 404 })
  now += 2 * HOUR
  expect(await endsOf(coast.api('spectator'))).toEqual(ends)
})

test('one who comes back fetches only what is new, unless the server has another history', async () => {
  const { server, coast } = await longCampaign()
  const api = coast.api('rogr')
  const { bearings } = await openHistory(api)
  const remembered = { bearings, events: await coast.stream('rogr') }
  const [outline, checkpoint] = [vi.spyOn(api, 'outline'), vi.spyOn(api, 'checkpoint')]

  expect((await openHistory(api, remembered)).history.length).toBe(remembered.events.length)
  expect(checkpoint.mock.calls).toEqual([])

  await playTurns(server, coast, 1)
  const { history } = await openHistory(api, remembered)
  expect(outline.mock.calls.flat()).toEqual([1, 1].map(() => bearings.chapters[1].n - 1))
  expect(checkpoint.mock.calls).toEqual([[history.start, 'body']])

  const other = {
    ...bearings,
    chapters: bearings.chapters.map((chapter) => ({ ...chapter, seal: 'other', landmarks: [] })),
  }
  expect((await openHistory(api, { bearings: other, events: [] })).bearings).toEqual((await openHistory(api)).bearings)
})

test('checkpoints go with a fork, are made again if they are lost or damaged, and are verified', async () => {
  const { server, coast } = await longCampaign()
  const outline = await coast.api('rogr').outline()
  const fork = campaignOn(server, await coast.api('referee').fork({ turn: 2, phase: 'round-1' }))
  expect(server.sql(`select n from checkpoints where campaign = '${fork.id}' and viewer = 'rogr'`)).toHaveLength(1)
  expect((await fork.api('rogr').outline()).chapters).toEqual(outline.chapters.slice(0, 1))
  expect((await verifyCampaign(server.store, fork.id)).problems).toEqual([])

  for (const damage of [
    "update checkpoints set landmarks = x'00'",
    'update checkpoints set format = 1',
    'delete from checkpoints',
  ]) {
    await server.restart(() => server.sql(damage))
    await expect
      .poll(() =>
        coast
          .api('rogr')
          .outline()
          .catch(() => null),
      )
      .toEqual(outline)
  }

  const [first, second] = outline.chapters.map(({ n }) => `viewer = 'rogr' and campaign = '${coast.id}' and n = ${n}`)
  server.sql(`update checkpoints set body = (select body from checkpoints where ${first}) where ${second}`)
  expect((await verifyCampaign(server.store, coast.id)).problems).toEqual([
    expect.stringMatching(/^The checkpoint for rogr differs from a replay of \d+ events at body\.state/),
  ])
})

test('the public gazette is printed from a checkpoint as it is from the whole stream', async () => {
  const { server, coast } = await longCampaign()
  await coast.api('rogr').command(say('The last word of the season'))
  await playTurns(server, coast, 1)
  const pages = vi.spyOn(server.store.streams, 'page')
  const paper = await server.services.press.gazette(await spectate(await server.services.campaigns.get(coast.id)))
  expect(
    Math.min(...pages.mock.calls.filter(([, viewer]) => viewer === 'spectator').map(([, , after]) => after)),
  ).toBeGreaterThan(2000)
  expect(paper).toEqual(latestGazette(await coast.stream('spectator')))
})

test('a long founding is a chapter by itself, from which the first phase can be seen, forked and rewound', async () => {
  const server = await serve({ rateLimit: false })
  const prepared = prepareCampaign(generateWorld({ seed: 'wide', provinces: 400 }), 'a secret', server.services.now())
  const wide = campaignOn(server, await storeCampaign(server.store, prepared))
  const api = wide.api('referee')
  const loaded = await server.services.campaigns.get(wide.id)
  const { turn, phase } = openStep(loaded.game)
  while (loaded.length <= 1000)
    await loaded.submit({ seat: 'referee', command: { type: 'resolve', ...openStep(loaded.game) } })

  const stream = await wide.stream('referee')
  const opening = stream.find(({ type }) => type === 'phase-opened').n
  expect((await endsOf(api))[0]).toBe(opening - 1)
  const { history, earlier } = await openHistory(api)
  history.append(stream.slice(history.start))
  await earlier.fetch([1, 1])
  expect(earlier.holding([1, 1])[0].gameAt(1).state.provinces.size).toBe(400)
  expect(toSnapshot(history.game)).toEqual(toSnapshot(loaded.game))

  const fork = await api.fork({ turn, phase })
  await api.command({ type: 'rewind', turn, phase })
  expect(openStep(loaded.game)).toEqual({ turn, phase, step: 'orders' })
  for (const id of [wide.id, fork.campaign]) expect((await verifyCampaign(server.store, id)).problems).toEqual([])
})
