// Serves the field screen when there is no signal. The page itself fills the cache.

/** A field often has one bar of signal, which is worse than none. */
const PATIENCE_MS = 3000

const [PAGE, ASSETS, ICON] = ['field', 'assets/', 'icon.svg'].map((path) => new URL(path, self.location).pathname)

async function page(request) {
  const stored = await caches.match(PAGE)
  if (!stored) return fetch(request)
  const fresh = await fetch(PAGE, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => undefined)
  return fresh?.ok ? fresh : stored
}

async function asset(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request)
}

self.addEventListener('install', () => self.skipWaiting())
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()))
self.addEventListener('fetch', (event) => {
  const { request } = event
  const { pathname } = new URL(request.url)
  if (pathname === PAGE) event.respondWith(page(request))
  else if (pathname.startsWith(ASSETS) || pathname === ICON) event.respondWith(asset(request))
})
