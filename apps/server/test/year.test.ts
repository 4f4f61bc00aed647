import { auditDice, isFoul } from '@leyline/rules/dice'
import { generateWorld } from '@leyline/scenario'
import { openStep, replay } from '@leyline/turn'
import { expect, test } from 'vitest'
import { prepareCampaign } from '../src/founding/prepare.ts'
import { storeCampaign } from '../src/founding/store.ts'
import { DAY, HOUR, serveOnClock } from './clocked.ts'
import { campaignOn } from './harness.ts'

function worldOfTwenty() {
  const ids = Array.from({ length: 20 }, (_, index) => `lord-${index}`)
  const lands = Object.entries(generateWorld({ seed: 'year', provinces: 40 }).provinces)
  return {
    name: 'A year by post',
    options: { review: true },
    clock: { deadline: 'Sundays at 20:00 in Europe/Berlin', misses: 2 },
    regents: Object.fromEntries(ids.map((id) => [id, { bloodline: 12, gb: 30 }])),
    provinces: Object.fromEntries(
      lands.map(([name, { borders }], index) => [
        name,
        { borders, level: 3, ruler: ids[index % 20], holdings: { law: { [ids[index % 20]]: 2 } } },
      ]),
    ),
  }
}

test('twenty seats play four seasons through all that befalls a campaign by post', async () => {
  const server = await serveOnClock('2030-03-04T12:00:00Z')
  const campaign = campaignOn(
    server,
    await storeCampaign(server.store, prepareCampaign(worldOfTwenty(), 'secret', server.services.now())),
  )
  const seats = Object.keys(campaign.founded.tokens.regents)
  const [absent, replaced, schemer] = seats
  const summary = () => campaign.api('referee').summary()
  const command = async (seat, fields) => {
    const { turn, phase } = await summary()
    return campaign.api(seat).command({ turn, phase, ...fields })
  }
  const allReady = async (who = seats) => {
    for (const seat of who) await command(seat, { type: 'orders', orders: [], ready: true })
  }
  const toDeadline = async () => server.passTo((await summary()).deadline)
  const publish = () => command('referee', { type: 'publish' })
  const present = seats.filter((seat) => seat !== absent)

  // One player misses two deadlines, and a bot minds their realm.
  for (const deadline of ['2030-03-10T19:00:00.000Z', '2030-03-17T19:00:00.000Z']) {
    await allReady(present)
    expect(await summary()).toMatchObject({ deadline, regents: { [absent]: { bot: null } } })
    await toDeadline()
    await publish()
  }
  expect(await summary()).toMatchObject({ phase: 'round-2', regents: { [absent]: { bot: 'passive' } } })

  // A free-text order is reviewed, and nobody sees the answer until it is published.
  await allReady(present.filter((seat) => seat !== schemer))
  await command(schemer, { type: 'orders', orders: [{ do: 'custom', text: 'Dig for silver' }] })
  await toDeadline()
  const { gb } = (await summary()).regents[schemer]
  const rulings = [
    { do: 'settle-matter', regent: schemer, matter: 1, text: 'A thin seam' },
    { do: 'adjust-treasury', regent: schemer, gb: 3 },
  ]
  await command('referee', { type: 'review', rulings })
  expect(JSON.stringify(await campaign.stream(schemer))).not.toContain('A thin seam')
  await publish()
  expect(JSON.stringify(await campaign.stream(schemer))).toContain('A thin seam')
  expect((await summary()).regents[schemer].gb).toBe(gb + 3)

  // The clocks go forward, and the deadline is still 20:00 in Berlin. Then the server is down across it.
  expect((await summary()).deadline).toBe('2030-03-31T18:00:00.000Z')
  await server.passTo('2030-03-31T15:00:00Z')
  await server.goDownFor(2 * DAY)
  expect(await summary()).toMatchObject({ phase: 'round-3', deadline: '2030-04-02T18:00:00.000Z' })
  await server.pass(3 * HOUR)
  await publish()
  expect(await summary()).toMatchObject({ turn: 2, phase: 'maintenance', deadline: '2030-04-07T18:00:00.000Z' })

  // A seat passes to a new player, with its history, and the absent one comes back.
  const history = await campaign.stream(replaced)
  const oldLink = campaign.api(replaced)
  campaign.founded.tokens.regents[replaced] = await campaign.api('referee').renewLink(replaced)
  await expect(oldLink.summary()).rejects.toMatchObject({ status: 401 })
  expect(await campaign.stream(replaced)).toEqual(history)
  await allReady()
  expect((await summary()).regents[absent].bot).toBeNull()
  await publish()

  // A rewind, which a stale tab cannot act across.
  await command('referee', { type: 'rewind', turn: 1, phase: 'round-2' })
  await expect(command(schemer, { type: 'orders', orders: [], epoch: 0 })).rejects.toMatchObject({ status: 409 })
  expect(await summary()).toMatchObject({ turn: 1, phase: 'round-2', epoch: 1, regents: { [schemer]: { gb } } })

  while ((await summary()).turn < 5) {
    await allReady()
    await publish()
  }
  const truth = await summary()
  for (const seat of seats) {
    const events = await campaign.stream(seat)
    expect(events.map(({ n }) => n)).toEqual(events.map((_, index) => index + 1))
    expect(openStep(replay(events))).toEqual({ turn: 5, phase: 'maintenance', step: 'orders' })
    expect((await campaign.api(seat).summary()).regents[seat]).toEqual(truth.regents[seat])
    expect(auditDice(events).filter(isFoul)).toEqual([])
  }
})
