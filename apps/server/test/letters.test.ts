import { openStep } from '@leyline/turn'
import { expect, test } from 'vitest'
import { HOUR, serveOnClock } from './clocked.ts'
import { say } from './harness.ts'
import { hook } from './receivers.ts'

async function setUp() {
  const server = await serveOnClock('2030-01-07T12:00:00Z', { privateWebhooks: 'allow' })
  const coast = await server.found({}, 'a fixed secret')
  /** Gives the way to read the headlines that a seat's channel has been sent. */
  async function listen(seat, occasions) {
    const receiver = await hook()
    await coast.api(seat).setChannel('webhook', { address: receiver.address, occasions })
    return async () => {
      await server.services.noticeSender.round()
      await server.pass(HOUR)
      await server.services.noticeSender.round()
      return receiver.headlines()
    }
  }
  return { server, coast, listen }
}

test('a subject heads the notice, and talk out of character is an occasion of its own', async () => {
  const { coast, listen } = await setUp()
  const [rogr, roesone] = [await listen('rogr', ['letter']), await listen('roesone', ['chat'])]
  await coast.api('maren').command({ ...say('At dusk', ['rogr']), subject: ' The ford ' })
  await coast.api('maren').command({ ...say('I am away next week'), ooc: true })
  expect(await rogr()).toEqual(['A letter from The Apprentice: The ford'])
  expect(await roesone()).toEqual(['The Apprentice, out of character'])
  expect(JSON.stringify(await coast.stream('roesone'))).not.toContain('The ford')
})

test.each([
  [{ subject: 'One\nBcc: two' }, 400, 'one line'],
  [{ subject: 'x'.repeat(201) }, 400, '200'],
  [{ ooc: true }, 422, 'goes to everyone'],
])('a letter with %j is refused', async (fields, status, words) => {
  const { coast } = await setUp()
  const answer = await coast.post('maren', { id: 'a', ...say('At dusk', ['rogr']), ...fields })
  expect(answer).toMatchObject({ status, message: expect.stringContaining(words) })
})

test('each party is told what becomes of an offer, but not of its own deeds, and nobody else is told', async () => {
  const { server, coast, listen } = await setUp()
  const heard = {}
  for (const seat of ['maren', 'rogr', 'roesone', 'medoere', 'referee']) heard[seat] = await listen(seat, ['letter'])
  const offer = (rest) =>
    coast.api('maren').command({ type: 'offer', to: 'rogr', title: 'Pact', text: 'Friends', ...rest })
  const act = (seat, act, number, rest) =>
    coast.api(seat).command({ type: 'treaty', act, from: 'maren', to: 'rogr', number, ...rest })
  for (const [index, deed] of ['sign', 'decline', 'withdraw'].entries()) {
    await offer()
    await act(deed === 'withdraw' ? 'maren' : 'rogr', deed, index + 1)
  }
  await offer({ others: ['roesone'] })
  await act('roesone', 'sign', 1, { others: ['roesone'] })
  const campaign = await server.services.campaigns.get(coast.id)
  for (let open; (open = openStep(campaign.game)).turn < 3;)
    await coast.api('referee').command({ type: 'resolve', ...open })
  await act('rogr', 'renounce', 1)

  const [rogr, roesone] = ['rogr', 'roesone'].map((id) => campaign.game.state.regents.get(id).name)
  const offered = 'An offer from The Apprentice'
  expect(await heard.maren()).toEqual([
    `${rogr} signs an offer`,
    `${rogr} declines an offer`,
    `${roesone} signs an offer`,
    'Your offer has lapsed',
    `${rogr} renounces a treaty`,
  ])
  expect(await heard.rogr()).toEqual([
    ...[offered, offered, offered, 'The Apprentice withdraws an offer'],
    ...[offered, `${roesone} signs an offer`, `${offered} has lapsed`],
  ])
  expect(await heard.roesone()).toEqual([offered, `${offered} has lapsed`])
  expect([await heard.medoere(), await heard.referee()]).toEqual([[], []])
})
