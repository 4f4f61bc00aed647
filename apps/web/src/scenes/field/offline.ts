import { publicPath } from '../../shell/base.ts'

const CACHE = `leyline-field${publicPath('')}`
const PAGE = publicPath('/field')

/**
 * Stores this page and all that it has loaded, for the worker in `public/field-worker.js` to serve when there is no signal.
 * False where a browser allows no worker, as over plain HTTP.
 */
export async function cacheForOffline(): Promise<boolean> {
  if (!('serviceWorker' in navigator)) return false
  const loaded = performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname)
  const paths = new Set([
    PAGE,
    publicPath('/icon.svg'),
    ...loaded.filter((path) => path.startsWith(publicPath('/assets/'))),
  ])
  try {
    const cache = await caches.open(CACHE)
    await navigator.serviceWorker.register(publicPath('/field-worker.js'), { scope: PAGE })
    await cache.addAll(paths)
    for (const old of await cache.keys()) if (!paths.has(new URL(old.url).pathname)) await cache.delete(old)
    await navigator.serviceWorker.ready
  } catch {
    // With no signal, what was stored before still serves.
    return navigator.serviceWorker.controller !== null
  }
  void navigator.storage.persist()
  return true
}
