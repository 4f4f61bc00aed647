import { ServerApi } from '@leyline/client'
import { CLOSE_CODES, LIMITS } from '@leyline/protocol'
import { expect, test } from 'vitest'
import { connect, FORGE, orders, say, serve } from './harness.ts'

async function join(server, token) {
  const response = await fetch(`${server.origin}/api/session`, { method: 'POST', body: JSON.stringify({ token }) })
  const [setCookie] = response.headers.getSetCookie()
  return { status: response.status, setCookie, cookie: setCookie?.split(';')[0] }
}

test('on every route the token alone decides the viewer', async () => {
  const server = await serve()
  const [coast, other] = [await server.found(), await server.found()]
  for (const path of ['', '/events', '/summary', '/live', '/seats', '/map']) {
    const status = async (headers, query = '') => (await fetch(coast.url(path + query), { headers })).status
    expect([await status({}), await status({ authorization: 'Bearer wrong' })]).toEqual([401, 401])
    expect(await status(other.bearer('referee'))).toBe(403)
    for (const query of ['?as=rogr', '?as=referee', '?seat=rogr'])
      expect(await status(coast.bearer('maren'), query)).toBe(403)
  }
  await expect(connect(coast.url('/live'), {})).rejects.toThrow('401')
  await expect(connect(coast.url('/live'), other.bearer('rogr'))).rejects.toThrow('403')
  await expect(coast.socket('spectator', '?as=rogr')).rejects.toThrow('403')
  await expect(coast.api('rogr').renewLink('maren')).rejects.toMatchObject({ status: 403 })
  await expect(
    new ServerApi({ origin: server.origin, token: coast.token('referee') }).campaigns(),
  ).rejects.toMatchObject({ status: 403 })
})

test('a referee who looks through a seat still speaks as the referee', async () => {
  const coast = await (await serve()).found()
  await coast.api('referee', { as: 'rogr' }).command(say('Who speaks?'))
  expect((await coast.stream('spectator')).at(-1)).toMatchObject({ from: 'referee' })
})

test('with no referee, that link manages seats and sees only what is public', async () => {
  const coast = await (await serve()).found({ options: { referee: 'none' } })
  await coast.api('rogr').command(orders([FORGE]))
  expect(await coast.stream('referee')).toEqual(await coast.stream('spectator'))
  expect((await coast.get('referee', '/summary?as=rogr')).status).toBe(403)
  expect(
    await coast.post('referee', { id: 'a', type: 'ruling', do: 'adjust-treasury', regent: 'rogr', gb: 5 }),
  ).toMatchObject({ status: 403 })
  expect(await coast.api('referee').seats()).toHaveLength(7)
})

test('a link that is revoked or renewed stops at once, sockets and all', async () => {
  const server = await serve()
  const coast = await server.found()
  const [rogr, maren, aelies] = [await coast.socket('rogr'), await coast.live('maren'), await coast.socket('aelies')]
  const history = await coast.stream('rogr')
  const token = await coast.api('referee').renewLink('rogr')
  await coast.api('referee').revokeLink('maren')

  expect(await rogr.closed).toBe(CLOSE_CODES.revoked)
  await expect.poll(() => maren.status).toBe('denied')
  expect(await maren.send(say('Let me in'))).toMatchObject({ code: 'unauthorised' })
  for (const seat of ['rogr', 'maren']) expect((await coast.get(seat, '/events')).status).toBe(401)
  const links = Object.fromEntries((await coast.api('referee').seats()).map(({ seat, link }) => [seat, link]))
  expect(links).toMatchObject({ rogr: 'unused', maren: 'revoked', aelies: 'used' })
  expect((await new ServerApi({ origin: server.origin, token }).campaign(coast.id).events()).events).toEqual(history)
  expect(await aelies.ask({ id: 'a', ...say('Still here') })).toEqual({ ack: 'a' })
})

test('one browser holds several seats, each in an HttpOnly cookie', async () => {
  const server = await serve()
  const coast = await server.found()
  const joined = await Promise.all(
    [coast.token('rogr'), coast.token('maren'), await server.store.links.renewHost()].map((token) =>
      join(server, token),
    ),
  )
  expect(joined[0].setCookie).toMatch(/HttpOnly.*SameSite=Strict/)
  expect(await join(server, 'wrong')).toMatchObject({ status: 401, cookie: undefined })

  const headers = { cookie: joined.map(({ cookie }) => cookie).join('; '), origin: server.origin }
  const get = async (url) => (await fetch(url, { headers })).json()
  expect(await get(`${server.origin}/api/session`)).toMatchObject({
    host: true,
    seats: [{ seatName: 'Rogr Aglondier' }, { seat: 'maren' }],
  })
  expect(await get(coast.url('?seat=maren'))).toMatchObject({ viewer: 'maren' })
  expect(await get(coast.url('?seat=referee'))).toMatchObject({ code: 'unauthorised' })
  expect(await get(coast.url())).toMatchObject({ code: 'malformed' })
  expect((await get(coast.url('/seats'))).seats).toHaveLength(7)

  const left = await fetch(`${server.origin}/api/session?campaign=${coast.id}&seat=rogr`, { method: 'DELETE', headers })
  expect(left.headers.getSetCookie()).toEqual([
    expect.stringContaining(`${joined[0].cookie.split('=')[0]}=; Max-Age=0`),
  ])
})

test('a cookie commands and connects only from the server’s own pages', async () => {
  const server = await serve({ publicUrl: new URL('https://leyline.test') })
  const coast = await server.found()
  const { cookie, setCookie } = await join(server, coast.token('rogr'))
  expect(setCookie).toContain('Secure')
  const post = async (headers) =>
    (
      await fetch(coast.url('/commands'), {
        method: 'POST',
        headers,
        body: JSON.stringify({ id: 'a', ...say('Hail') }),
      })
    ).status
  for (const headers of [
    { cookie },
    { cookie, origin: 'null' },
    { cookie, origin: 'https://elsewhere.test' },
    { cookie, origin: 'http://127.0.0.1:1' },
  ]) {
    expect(await post(headers)).toBe(403)
    await expect(connect(coast.url('/live'), headers)).rejects.toThrow('403')
  }
  for (const origin of [server.origin, 'https://leyline.test']) {
    expect(await post({ cookie, origin })).toBe(200)
    expect((await connect(coast.url('/live'), { cookie, origin })).events()).not.toEqual([])
  }
})

test('a seat may open only so many sockets', async () => {
  const coast = await (await serve()).found()
  for (let count = 0; count < LIMITS.socketsPerSeat; count++) await coast.socket('rogr')
  await expect(coast.socket('rogr')).rejects.toThrow('429')
  expect((await coast.socket('maren')).events()).not.toEqual([])
})

test('a regent may be called anything', async () => {
  const coast = await (await serve()).found({ regents: { constructor: { name: 'The Builder' } } })
  expect(await coast.api('constructor').describe()).toMatchObject({ viewer: 'constructor' })
})

test('a character who serves no regent has a seat of her own, which gives no orders', async () => {
  const server = await serve()
  const coast = await server.found({
    characters: { menna: { tradition: 'druid', intelligence: 5, end: 30, hits: 30 } },
  })
  const { characters, regents } = coast.founded.tokens
  expect([Object.keys(characters), 'menna' in regents]).toEqual([['menna'], false])
  const menna = new ServerApi({ origin: server.origin, token: characters.menna }).campaign(coast.id)
  expect(await menna.summary()).toMatchObject({ characters: { menna: { end: 30 } } })
  await expect(menna.command(orders([]))).rejects.toMatchObject({ status: 403 })
})
