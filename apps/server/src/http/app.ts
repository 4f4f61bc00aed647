import { serveStatic } from '@hono/node-server/serve-static'
import { statusOf, type Problem } from '@leyline/protocol'
import { isUnreachable } from '@leyline/store'
import { Hono, type Context, type MiddlewareHandler } from 'hono'
import { compress } from 'hono/compress'
import { secureHeaders } from 'hono/secure-headers'
import { getPath } from 'hono/utils/url'
import { Rejection, UNAVAILABLE } from '../errors.ts'
import { metering } from '../metrics/meter.ts'
import { ROUTES } from '../routes/index.ts'
import type { Services } from '../services.ts'
import { unfurledPage } from '../showcase/unfurl.ts'
import { explainRefusedSockets } from './sockets.ts'
import { ownPath } from './addresses.ts'
import { readPage } from './page.ts'

/** The addresses at which the web client's one page is served. */
const PAGES = ['/', '/index.html', '/join', '/pair', '/account', '/new', '/field', '/application', '/c/*']

const SECURITY_HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", 'blob:', 'data:'],
    styleSrcAttr: ["'unsafe-inline'"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
  xFrameOptions: 'DENY',
  // Under `no-referrer`, a browser may send `Origin: null` even to the page's own server.
  referrerPolicy: 'same-origin',
  // That is for whatever ends TLS to promise.
  strictTransportSecurity: false,
})

/** For a picture that forums show within their own pages. */
const EMBEDDABLE: MiddlewareHandler = async (c, next) => {
  await next()
  c.res.headers.set('cross-origin-resource-policy', 'cross-origin')
}

function caching(policy: string): MiddlewareHandler {
  return async (c, next) => {
    await next()
    if (!c.res.headers.has('cache-control')) c.res.headers.set('cache-control', c.res.ok ? policy : 'no-store')
  }
}

function refusal(c: Context, { code, message }: Problem): Response {
  if (code === 'unauthorised') c.header('www-authenticate', 'Bearer')
  if (code === 'too-many' || code === 'unavailable') c.header('retry-after', '1')
  return c.json({ code, message }, statusOf(code))
}

export function createApp(services: Services, webRoot: string): Hono {
  const app = new Hono({ getPath: (request) => ownPath(services.publicUrl, getPath(request)) })
  app.use(metering(services.meter, services.log))
  app.use('/api/campaigns/:id/live', explainRefusedSockets)
  app.use('/api/campaigns/:id/page/map.png', EMBEDDABLE)
  app.use('/api/campaigns/:id/recruiting', compress())
  app.use(SECURITY_HEADERS)
  app.use('/api/*', caching('no-store'))
  for (const route of ROUTES) app.on(route.method, route.path, (c) => route.serve(c, services))

  app.use('/assets/*', caching('public, max-age=31536000, immutable'), compress({ threshold: 0 }))
  app.on('GET', PAGES, caching('no-cache'), async (c) => c.html(await readPage(webRoot, services.publicUrl)))
  app.get('/p/:id', caching('no-cache'), (c) => unfurledPage(c, services, webRoot))
  app.get('*', serveStatic({ root: webRoot, precompressed: true }))

  app.notFound((c) => refusal(c, { code: 'not-found', message: 'There is nothing at this address.' }))
  app.onError((error, c) => {
    if (error instanceof Rejection) return refusal(c, error)
    // Headers, queries and bodies may hold tokens, and are never logged.
    services.log.error({ err: error, method: c.req.method, path: c.req.path }, 'a request failed')
    if (isUnreachable(error)) return refusal(c, UNAVAILABLE)
    return refusal(c, { code: 'fault', message: 'The server could not answer this. Its log says why.' })
  })
  return app
}
