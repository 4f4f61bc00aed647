import { ServerApi } from '@leyline/client'
import { expect, test } from 'vitest'
import { publicUrlOption } from '../src/cli/options.ts'
import { connect, serve } from './harness.ts'

test.each([
  ['passes the path on', '/games/leyline'],
  ['takes the path off', ''],
])('under a path, pages, cookies and sockets work through a proxy that %s', async (_, prefix) => {
  const server = await serve({ publicUrl: new URL('https://example.org/games/leyline/') })
  const coast = await server.found()
  const site = server.origin + prefix

  for (const path of ['', '/', '/join', `/c/${coast.id}/rogr/orders`]) {
    const addresses = [...(await (await fetch(site + path)).text()).matchAll(/(?:src|href)="(.*?)"/g)].map(
      ([, to]) => to,
    )
    expect(addresses.length).toBeGreaterThan(2)
    expect(addresses.filter((to) => !to.startsWith('/games/leyline/'))).toEqual([])
    expect((await fetch(site + addresses.at(-1).replace('/games/leyline', ''))).status).toBe(200)
  }
  const joined = await fetch(`${site}/api/session`, {
    method: 'POST',
    body: JSON.stringify({ token: coast.token('rogr') }),
  })
  expect(joined.headers.get('set-cookie')).toContain('Path=/games/leyline/api;')
  const headers = { cookie: joined.headers.get('set-cookie').split(';')[0], origin: 'https://example.org' }
  expect((await connect(`${site}/api/campaigns/${coast.id}/live`, headers)).events()).not.toEqual([])
  const api = new ServerApi({ origin: `${site}/`, token: coast.token('rogr') }).campaign(coast.id)
  expect(await api.summary()).toMatchObject({ turn: 1 })
  expect((await fetch(`${server.origin}/games/leylines/healthz`)).status).toBe(404)
})

test.each(['/a;b', '/a"b', '/a b', '//a', '/$&'])('a public address with the path %s is refused', (path) => {
  expect(() => publicUrlOption().parseArg(`https://example.org${path}`)).toThrow('only letters')
})
