import { describe, expect, test } from 'vitest'
import { DAY, HOUR, serveOnClock } from './clocked.ts'
import { FORGE, orders, REGENTS, RESOLVE, ROUND_1 } from './harness.ts'
import { hook } from './receivers.ts'

const ROUND_2 = { turn: 1, phase: 'round-2' }
const GRANT = { do: 'grant', to: 'maren', gb: 3 }

async function setUp(changes = {}) {
  const server = await serveOnClock('2030-01-07T12:00:00Z', { privateWebhooks: 'allow' })
  const coast = await server.found(changes, 'a fixed secret')
  const loaded = await server.services.campaigns.get(coast.id)
  return {
    server,
    coast,
    referee: coast.api('referee'),
    rogr: coast.api('rogr'),
    async truth() {
      await loaded.settled()
      return loaded.game.state
    },
    async listen(seat) {
      const { address, headlines } = await hook()
      await coast.api(seat).setChannel('webhook', { address })
      return async () => {
        for (const wait of [0, 1000]) await server.pass(wait).then(() => server.services.noticeSender.round())
        return headlines()
      }
    },
  }
}

describe('a player’s drafts run', () => {
  test('when the referee hands the seat to a bot', async () => {
    const { referee, rogr, truth } = await setUp()
    await rogr.command(orders([FORGE], { ready: false }))
    await rogr.command(orders([GRANT], { ...ROUND_2, ready: false }))
    await referee.command({ type: 'seat', regent: 'rogr', bot: 'aggressive' })
    expect((await truth()).waiting.has('rogr')).toBe(false)
    expect((await truth()).domains.get('rogr').orders).toMatchObject([{ orders: [FORGE] }, { orders: [GRANT] }])
    await referee.command(RESOLVE)
    expect((await truth()).domains.get('rogr').orders).toEqual([{ ...ROUND_2, orders: [GRANT], ready: true }])
  })

  test('when missed deadlines bring a minder, even beside an order that has become impossible', async () => {
    const { server, coast, rogr, truth } = await setUp({ clock: { deadline: '1d', misses: 1 } })
    await coast.api('maren').command(orders([]))
    await rogr.command(orders([GRANT, { ...GRANT, gb: 900 }], { ...ROUND_2, ready: false }))
    await server.pass(DAY)
    expect((await truth()).regents.get('rogr').bot).toBe('passive')
    expect((await truth()).waiting.toArray()).toEqual(['maren'])
    await coast.api('maren').command(orders([], ROUND_2))
    const runs = (await coast.stream('rogr')).filter(({ kind }) => kind === 'grant')
    expect(runs.map(({ type }) => type)).toEqual(['order-resolved', 'order-voided'])
  })
})

test('a bot minds a seat that a player has held, and has as its own one that nobody ever did', async () => {
  const { coast, referee, rogr } = await setUp()
  await rogr.describe()
  await coast.api('roesone').command(orders([]))
  await referee.renewLink('roesone')
  const seats = { rogr: { minded: true }, roesone: { minded: true }, maren: { minded: false } }
  for (const regent of Object.keys(seats)) await referee.command({ type: 'seat', regent, bot: 'passive' })
  expect((await referee.summary()).regents).toMatchObject(seats)
})

describe('with every player absent', () => {
  test.each(['host', 'none'])('all are told of the pause, and orders end it (referee: %s)', async (referee) => {
    const { server, rogr, listen } = await setUp({ options: { referee }, clock: { deadline: '1d', misses: 1 } })
    const heard = await Promise.all((referee === 'host' ? ['referee', 'rogr'] : ['rogr']).map(listen))
    for (let day = 0; day < 4; day++) await server.pass(DAY)
    expect(await rogr.summary()).toMatchObject({ ...ROUND_2, paused: true })
    for (const headlines of heard)
      expect((await headlines()).at(-1)).toBe('The clock is paused: every player is absent')
    await rogr.command(orders([], { ...ROUND_2, ready: false }))
    expect(await rogr.summary()).toMatchObject({ ...ROUND_2, paused: false })
  })

  test('is not said of a campaign of bots alone', async () => {
    const regents = Object.fromEntries(REGENTS.map((regent) => [regent, { bot: 'passive' }]))
    const { server, referee } = await setUp({ regents, clock: { deadline: '1d', misses: 1 } })
    for (let day = 0; day < 3; day++) await server.pass(DAY)
    expect(await referee.summary()).toMatchObject({ turn: 2, paused: false })
  })
})

describe('a notice', () => {
  test('opens no round that a season’s deadline is closing', async () => {
    const { server, referee, listen } = await setUp({
      options: { pace: 'season', review: true },
      clock: { deadline: '1w' },
    })
    const heard = await listen('rogr')
    await server.pass(7 * DAY)
    for (const phase of ['round-1', 'round-2', 'round-3']) {
      await referee.command({ type: 'publish', turn: 1, phase })
      await server.pass(1000)
    }
    expect((await heard()).filter((headline) => headline.includes('open'))).toEqual([
      'Maintenance of turn 2 is open for orders',
    ])
  })

  test('reminds once of a deadline that is extended, paused and resumed', async () => {
    const { server, referee, listen } = await setUp({ clock: { deadline: '4d' } })
    const heard = await listen('rogr')
    await server.pass(3 * DAY)
    await referee.command({ type: 'extend', time: '2h' })
    await server.pass(3 * HOUR)
    await referee.command({ type: 'pause' })
    await referee.command({ type: 'resume' })
    await server.pass(20 * HOUR)
    expect(await heard()).toEqual(['The deadline is near'])
  })
})

test('an outage during a review is not given back twice', async () => {
  const { server, referee } = await setUp({ options: { pace: 'season', review: true }, clock: { deadline: '4d' } })
  await referee.command(RESOLVE)
  await server.goDownFor(DAY)
  await referee.command({ type: 'publish', ...ROUND_1 })
  await server.restart()
  expect((await referee.summary()).deadline).toBe('2030-01-12T12:00:00.000Z')
})

describe('what an ousted player left', () => {
  const ALL = { orders: 'drop', stances: 'drop', offers: 'drop' }
  const STANCES = { regents: { rogr: { stances: [{ side: 'support', by: 'maren', rp: 9 }] } } }

  async function leave({ coast, rogr }) {
    await rogr.command(orders([GRANT]))
    await rogr.command(orders([GRANT], ROUND_2))
    await rogr.command({ type: 'offer', to: 'maren', title: 'Made', gives: { gb: 1 } })
    for (const title of ['Signed', 'Unanswered'])
      await coast.api('maren').command({ type: 'offer', to: 'rogr', title, asks: { gb: 1 } })
    await rogr.command({ type: 'treaty', act: 'sign', from: 'maren', to: 'rogr', number: 1 })
  }

  async function leftIn({ truth }) {
    const { domains, waiting } = await truth()
    const { orders, stances, treaties } = domains.get('rogr')
    return {
      orders: orders.flatMap((saved) => saved.orders).length,
      stances: stances.length,
      offers: treaties.map(({ title }) => title).sort(),
      awaited: waiting.has('rogr'),
    }
  }

  test.each(['renewLink', 'revokeLink'])('is kept by %s, but for what it is told to drop', async (end) => {
    const table = await setUp(STANCES)
    await leave(table)
    const kept = { orders: 2, stances: 1, offers: ['Made', 'Signed', 'Unanswered'], awaited: false }
    await table.referee[end]('rogr')
    expect(await leftIn(table)).toEqual(kept)
    await table.referee[end]('rogr', { orders: 'drop', offers: 'keep' })
    expect(await leftIn(table)).toEqual({ ...kept, orders: 0, awaited: true })
    await table.referee[end]('rogr', ALL)
    expect(await leftIn(table)).toEqual({ orders: 0, stances: 0, offers: ['Unanswered'], awaited: true })
  })

  test('includes bids, and goes from the outcome that is under review', async () => {
    const { coast, referee, rogr, truth } = await setUp({ options: { review: true, bidding: 'declared' } })
    await rogr.command(orders([GRANT]))
    await coast.api('maren').command(orders([{ do: 'forge-ley-line', path: ['Edlin', 'Duerlin', 'Abbatuor'] }]))
    await referee.command(RESOLVE)
    await rogr.command({ type: 'bid', ...ROUND_1, bids: [{ side: 'support', by: 'maren', rp: 2 }] })
    await referee.command(RESOLVE)
    const drafted = async () =>
      (await truth()).review.draft.filter(({ event }) => event.kind === 'grant' || event.type === 'bid-fired')
    expect(await drafted()).toHaveLength(2)
    await referee.revokeLink('rogr', { orders: 'drop' })
    expect(await drafted()).toEqual([])
  })

  test('is not told to a host with no referee, and goes by no command', async () => {
    const seen = []
    for (const hasSecrets of [true, false]) {
      const table = await setUp({ options: { referee: 'none' }, ...(hasSecrets && STANCES) })
      await (hasSecrets ? leave(table) : table.rogr.command(orders([])))
      const oust = { id: 'a', type: 'oust', regent: 'rogr', drop: ['orders'] }
      expect(await table.coast.post('referee', oust)).toMatchObject({ status: 400 })
      await table.referee.revokeLink('rogr', ALL)
      expect(await leftIn(table)).toMatchObject({ orders: 0, stances: 0 })
      seen.push(await table.coast.stream('referee'))
    }
    expect(seen[0]).toEqual(seen[1])
  })
})
