// The server may stand under a path, as at https://example.org/leyline. Its page says which.

const BASE =
  globalThis.document?.querySelector<HTMLMetaElement>('meta[name=base-path]')?.content.replace(/^\.|\/$/g, '') ?? ''

/** One of the server's own paths, such as `/new`, as this browser must ask for it. Every link and `fetch` needs it. */
export function publicPath(path: string): string {
  return BASE + path
}

/** The whole address of one of the server's own paths, for use away from this page. */
export function publicAddress(path = ''): string {
  return location.origin + publicPath(path)
}

/** The server's own path for a path on this site. Undefined for one that belongs to something else there. */
export function ownPath(path: string): string | undefined {
  return `${path}/`.startsWith(`${BASE}/`) ? path.slice(BASE.length) || '/' : undefined
}
