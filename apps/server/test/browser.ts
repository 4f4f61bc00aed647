import { connect } from './harness.ts'

/** As much of a browser as the server can see: it keeps cookies, and says which page asks. */
export function browserOn(origin, userAgent = 'Mozilla/5.0 (Android 15; Mobile) Gecko/140.0 Firefox/140.0') {
  const jar = new Map()
  const headers = () => ({
    origin: new URL(origin).origin,
    'user-agent': userAgent,
    cookie: [...jar].map((pair) => pair.join('=')).join('; '),
  })
  async function ask(method, path, body = undefined, more = {}) {
    const response = await fetch(new URL(path.startsWith('/') ? origin + path : path), {
      method,
      redirect: 'manual',
      headers: { ...headers(), ...(body && { 'content-type': 'application/json' }), ...more },
      body: body && JSON.stringify(body),
    })
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie)
      if (value === '') jar.delete(name)
      else jar.set(name, value)
    }
    const answer = await response.json().catch(() => ({}))
    return { ...answer, status: response.status, headers: response.headers }
  }
  return {
    jar,
    ask,
    join: (token) => ask('POST', '/api/session', { token }),
    seats: async () => (await ask('GET', '/api/session')).seats.map(({ seat }) => seat).sort(),
    /** Calls one of a campaign's routes, as a seat. */
    at: (campaign, seat, method, path, body = undefined) =>
      ask(method, `/api/campaigns/${campaign.id}${path}${path.includes('?') ? '&' : '?'}seat=${seat}`, body),
    socket: (campaign, seat) => connect(`${origin}/api/campaigns/${campaign.id}/live?seat=${seat}`, headers()),
  }
}
