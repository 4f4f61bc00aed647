import { CLOSE_CODES, LIMITS } from '@leyline/protocol'
import { describe, expect, test } from 'vitest'
import { HAS_POSTGRES, usePostgres } from '../../../tests/postgres.ts'
import { browserOn } from './browser.ts'
import { FORGE, orders, serve } from './harness.ts'

const postgres = usePostgres()
const TRADE = { do: 'ply-trade' }

async function atDesk(options = {}) {
  const server = await serve(options)
  const coast = await server.found()
  const desk = browserOn(server.origin)
  await desk.join(coast.token('rogr'))
  const newCode = async (from = desk) => (await from.at(coast, 'rogr', 'POST', '/pairing')).code
  const redeem = (browser, code) => browser.ask('POST', '/api/session/pairing', { code })
  async function pair() {
    const phone = browserOn(server.origin)
    expect(await redeem(phone, await newCode())).toMatchObject({ status: 200, seat: { seat: 'rogr' } })
    return phone
  }
  return { server, coast, desk, newCode, redeem, pair }
}

describe.each(['SQLite', ...(HAS_POSTGRES ? ['PostgreSQL'] : [])])('on %s', (database) => {
  const options = () => (database === 'SQLite' ? {} : { file: postgres().newDatabase() })

  test('a code lets one device into one seat, however it is typed and however many race for it', async () => {
    const { server, coast, newCode, redeem } = await atDesk(options())
    const typed = (await newCode()).toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')
    const phones = [1, 2, 3].map(() => browserOn(server.origin))
    const statuses = (await Promise.all(phones.map((phone) => redeem(phone, typed)))).map(({ status }) => status)
    expect(statuses.toSorted()).toEqual([200, 401, 401])

    const phone = phones[statuses.indexOf(200)]
    await server.restart()
    expect(await phone.seats()).toEqual(['rogr'])
    expect(await phone.at(coast, 'rogr', 'POST', '/commands', { id: 'a', ...orders([FORGE]) })).toMatchObject({
      ack: 'a',
    })
    expect(await phone.at(coast, 'referee', 'GET', '/events')).toMatchObject({ status: 401 })
  })

  test.each(['POST', 'DELETE'])('%s on the link ends its devices, their sockets and its codes', async (method) => {
    const { server, coast, pair, newCode, redeem } = await atDesk(options())
    const [phone, code] = [await pair(), await newCode()]
    const { closed } = await phone.socket(coast, 'rogr')
    await fetch(coast.url('/link?for=rogr'), { method, headers: coast.bearer('referee') })
    expect(await closed).toBe(CLOSE_CODES.revoked)
    expect(await phone.seats()).toEqual([])
    expect(await redeem(browserOn(server.origin), code)).toMatchObject({ status: 401 })
  })

  test('devices share a memo that no other seat reads, and a stale write changes nothing', async () => {
    const { coast, desk, pair } = await atDesk(options())
    const phone = await pair()
    const put = async (browser, revision, body) =>
      (await browser.at(coast, 'rogr', 'PUT', '/memo', { revision, body })).status
    expect([await put(desk, 0, 'one'), await put(phone, 0, 'two'), await put(phone, 1, 'three')]).toEqual([
      204, 409, 204,
    ])
    expect([await put(desk, 1, 'four'), await put(desk, 2, '\0')]).toEqual([409, 400])
    expect(await desk.at(coast, 'rogr', 'GET', '/memo')).toMatchObject({ revision: 2, body: 'three' })
    expect(await (await coast.get('referee', '/memo?as=rogr')).json()).toEqual({ revision: 0, body: '' })
  })
})

test('a code runs out', async () => {
  let time = Date.now()
  const { server, newCode, redeem } = await atDesk({ now: () => time })
  const [first, second] = [await newCode(), await newCode()]
  time += LIMITS.pairingMs - 1
  expect(await redeem(browserOn(server.origin), first)).toMatchObject({ status: 200 })
  time += 1
  expect(await redeem(browserOn(server.origin), second)).toMatchObject({ status: 401 })
})

test('a device that is removed loses its socket and its codes, and the others keep theirs', async () => {
  const { server, coast, desk, pair, newCode, redeem } = await atDesk()
  const [lost, kept] = [await pair(), await pair()]
  const [{ closed }, code] = [await lost.socket(coast, 'rogr'), await newCode(lost)]
  const device = (await lost.at(coast, 'rogr', 'GET', '/devices')).devices.find(({ current }) => current)
  expect(device.label).toBe('Firefox on Android')

  await fetch(coast.url(`/devices?device=${device.id}`), { method: 'DELETE', headers: coast.bearer('referee') })
  expect(await lost.seats()).toEqual(['rogr'])
  await desk.at(coast, 'rogr', 'DELETE', `/devices?device=${device.id}`)
  expect(await closed).toBe(CLOSE_CODES.revoked)
  expect([await lost.seats(), await kept.seats(), await desk.seats()]).toEqual([[], ['rogr'], ['rogr']])
  expect(await redeem(browserOn(server.origin), code)).toMatchObject({ status: 401 })
})

test('a seat has the same channels on every device', async () => {
  const { coast, desk, pair } = await atDesk({ privateWebhooks: 'allow' })
  const settings = { address: `${coast.url()}/hook`, occasions: [], timeZone: 'UTC' }
  expect(await (await pair()).at(coast, 'rogr', 'PUT', '/channels?kind=webhook', settings)).toMatchObject({
    status: 200,
  })
  expect((await desk.at(coast, 'rogr', 'GET', '/channels')).channels).toMatchObject([settings])
})

test('spectators and borrowers get no codes, and a loan ends by itself', async () => {
  const { server, coast } = await atDesk()
  const codeFor = async (token) =>
    (await fetch(coast.url('/pairing'), { method: 'POST', headers: { authorization: `Bearer ${token}` } })).status
  const link = await server.store.links.find(coast.token('rogr'))
  const lend = async (endsAt) => (await server.store.keys.lend(link, 'Ann', endsAt)).token
  expect(await codeFor(coast.token('spectator'))).toBe(403)
  expect(await codeFor(await lend(Date.now() + 3_600_000))).toBe(403)
  expect(await codeFor(await lend(Date.now() - 1))).toBe(401)
})

test('orders that name what they replace never overwrite others', async () => {
  const { coast } = await atDesk()
  const give = (id, list, replaces) => coast.post('rogr', { id, ...orders(list, { ready: false, replaces }) })
  expect(await give('desk', [FORGE], [[]])).toMatchObject({ status: 200 })
  expect(await give('phone', [TRADE], [[]])).toMatchObject({ status: 409, code: 'overtaken' })
  expect(await give('none', [], [[]])).toMatchObject({ status: 409 })
  expect(await give('same', [FORGE], [[]])).toMatchObject({ status: 200 })
  const reordered = Object.fromEntries(Object.entries(FORGE).reverse())
  expect(await give('seen', [], [[TRADE], [reordered]])).toMatchObject({ status: 200 })
  expect(await give('blind', [FORGE], undefined)).toMatchObject({ status: 200 })
})
