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
  return { coast, listen }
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
