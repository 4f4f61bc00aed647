import { expect, test } from 'vitest'
import { orders, RESOLVE, ROUND_1, say, serve } from './harness.ts'

const GRANT = { do: 'grant', to: 'rogr', gb: 4 }
const GIFT = { type: 'offer', to: 'medoere', title: 'A gift', gives: { gb: 2 } }
const instruct = (instructions) => ({ type: 'instruct', regent: 'medoere', instructions })

async function withBot(medoere = {}) {
  const server = await serve()
  const coast = await server.found({ regents: { medoere: { bot: 'builder', ...medoere } } })
  const referee = await coast.live('referee')
  const domain = () => referee.history.game.state.domains.get('medoere')
  await expect.poll(() => domain().orders).toMatchObject([{ by: 'bot' }])
  return { server, coast, referee, domain }
}

test('only the desk may send a command for a regent, and only that regent is told', async () => {
  const coast = await (await serve()).found()
  const letter = { ...say('Well met', ['rogr']), for: 'medoere' }
  for (const seat of ['rogr', 'medoere', 'spectator'])
    expect(await coast.post(seat, { ...letter, id: 'a' })).toMatchObject({ status: 403 })
  for (let sent = 0; sent < 2; sent++)
    expect(await coast.post('referee', { ...letter, id: 'a' })).toMatchObject({ status: 200 })
  const told = async (seat) =>
    (await coast.stream(seat)).filter(({ type }) => type === 'said' || type === 'referee-acted')
  expect(await told('rogr')).toEqual([
    { n: expect.any(Number), type: 'said', from: 'medoere', to: ['rogr'], text: 'Well met' },
  ])
  expect(await told('medoere')).toMatchObject([{ type: 'referee-acted', command: 'say' }, { type: 'said' }])
})

test('nobody else hears anything as a bot is instructed, overruled and given its phase back', async () => {
  const { coast, referee, domain } = await withBot()
  const heard = await coast.stream('rogr')
  const own = domain().orders[0].orders
  const never = own.map((order) => order.do)

  await referee.send(instruct({ never }))
  await expect.poll(() => domain().instructions).toMatchObject({ never })
  expect(domain().orders[0].orders.filter((order) => never.includes(order.do))).toEqual([])
  await referee.send(orders([GRANT], { for: 'medoere', ready: false }))
  await referee.send(instruct({}))
  await expect.poll(() => domain().instructions).toBeNull()
  expect(domain().orders).toMatchObject([{ by: 'referee', orders: [GRANT] }])
  await referee.send({ type: 'hand-back', regent: 'medoere', ...ROUND_1 })
  await expect.poll(() => domain().orders).toMatchObject([{ by: 'bot', orders: own }])
  expect(await coast.stream('rogr')).toEqual(heard)
})

test('the referee’s orders for a later phase are those that the bot gives', async () => {
  const { referee, domain } = await withBot()
  await referee.send(orders([GRANT], { for: 'medoere', phase: 'round-2' }))
  await referee.send(RESOLVE)
  await expect
    .poll(() => domain().orders)
    .toEqual([{ turn: 1, phase: 'round-2', by: 'referee', orders: [GRANT], ready: true }])
})

test('a bot answers offers once the referee lets it, even after a restart, and leaves words to the referee', async () => {
  const { server, coast, referee, domain } = await withBot({ instructions: { treaties: 'referee' } })
  const statuses = () => domain().treaties.map(({ status }) => status)
  await coast.api('rogr').command({ ...GIFT, gives: {}, text: 'An alliance' })
  await coast.api('rogr').command(GIFT)
  await server.restart()
  await expect.poll(statuses).toEqual(['offered', 'offered'])
  await referee.send(instruct({}))
  await expect.poll(statuses).toEqual(['offered', 'signed'])
  expect(await coast.api('referee').describe()).toMatchObject({ fault: null })
})
