import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

const APPLICATION = { client_id: '332269999912132097', client_secret: 'not-so-secret' }

/** Discord's authorisation code grant, on loopback. `user` is whoever is at Discord, and null says no. */
export async function discordLogin() {
  const [codes, tokens] = [new Map(), new Map()]
  const discord = { user: { id: '80351110224678912', username: 'nelly', global_name: 'Nelly' }, scopes: [] }
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1')
    const answer = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
    if (pathname === '/oauth2/authorize') {
      const { client_id, response_type, redirect_uri, state, scope } = Object.fromEntries(searchParams)
      if (client_id !== APPLICATION.client_id || response_type !== 'code') return answer(400, {})
      const code = randomUUID()
      codes.set(code, { user: discord.user, redirect_uri })
      discord.scopes.push(scope)
      const query = new URLSearchParams({ state, ...(discord.user ? { code } : { error: 'access_denied' }) })
      return response.writeHead(302, { location: `${redirect_uri}?${query}` }).end()
    }
    if (pathname === '/api/oauth2/token') {
      if (!request.headers['content-type'].startsWith('application/x-www-form-urlencoded')) return answer(400, {})
      const form = Object.fromEntries(new URLSearchParams(await text(request)))
      if (Object.entries(APPLICATION).some(([key, value]) => form[key] !== value))
        return answer(401, { error: 'invalid_client' })
      const grant = codes.get(form.code)
      codes.delete(form.code)
      if (form.grant_type !== 'authorization_code' || grant?.redirect_uri !== form.redirect_uri)
        return answer(400, { error: 'invalid_grant' })
      const access_token = randomUUID()
      tokens.set(`Bearer ${access_token}`, grant.user)
      return answer(200, {
        access_token,
        token_type: 'Bearer',
        expires_in: 604800,
        refresh_token: randomUUID(),
        scope: 'identify',
      })
    }
    const user = pathname === '/api/v10/users/@me' && tokens.get(request.headers.authorization)
    return user
      ? answer(200, { discriminator: '0', avatar: null, ...user })
      : answer(401, { message: '401: Unauthorized', code: 0 })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return Object.assign(discord, {
    options: {
      discordClientId: APPLICATION.client_id,
      discordClientSecret: APPLICATION.client_secret,
      discordUrl: `http://127.0.0.1:${server.address().port}`,
    },
    close: () => server.close().closeAllConnections(),
  })
}
