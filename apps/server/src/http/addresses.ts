import { isIPv6 } from 'node:net'

/** Where a server is reached that has no public address. */
export function originOf(host: string, port: number): string {
  const reachable = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`
}

/** The path under which players reach the server, such as `/leyline`. At the root of its address it is empty. */
export function basePath(publicUrl: URL | undefined): string {
  return publicUrl?.pathname.replace(/\/+$/, '') ?? ''
}

/** One of the server's own paths, such as `/api`, as a browser must ask for it: for links, redirects and cookies. */
export function publicPath(publicUrl: URL | undefined, path: string): string {
  return basePath(publicUrl) + path
}

/** The whole address of one of the server's own paths, for use away from its pages. */
export function publicAddress(publicUrl: URL, path = ''): string {
  return publicUrl.origin + publicPath(publicUrl, path)
}

/** The server's own path for one that was asked for. A proxy may pass the base path on, or take it off. */
export function ownPath(publicUrl: URL | undefined, asked: string): string {
  const base = basePath(publicUrl)
  return `${asked}/`.startsWith(`${base}/`) ? asked.slice(base.length) || '/' : asked
}
