import { problemSchema, type Problem } from '@leyline/protocol'

/** Where a server is, and who asks. In a page of a server at the root of its address, both can be left out. */
export interface Access {
  /** The server's public address, with its path if it has one, as in `https://example.org/leyline`. */
  readonly origin?: string
  /** Sent as a bearer token. Without it, the browser's cookies speak. */
  readonly token?: string
}

/** The server said no. A server that cannot be reached gives `fetch`'s own error instead. */
export class ApiError extends Error implements Problem {
  override readonly name = 'ApiError'
  readonly status: number
  readonly code: string

  constructor(status: number, { code, message }: Problem) {
    super(message)
    this.status = status
    this.code = code
  }
}

export type Query = Readonly<Record<string, string | number | undefined>>

export function urlOf({ origin = location.origin }: Access, path: string, query: Query = {}): string {
  const url = new URL(origin)
  Object.assign(url, { pathname: url.pathname.replace(/\/+$/, '') + path, search: '', hash: '' })
  for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, String(value))
  return url.href
}

export function headersOf({ token }: Access): Record<string, string> {
  return token === undefined ? {} : { authorization: `Bearer ${token}` }
}

export function json(value: unknown): Blob {
  return new Blob([JSON.stringify(value)], { type: 'application/json' })
}

/** A proxy in the way may answer with something other than a problem. */
export async function problemIn(response: Response): Promise<Problem> {
  const { data } = problemSchema.safeParse(await response.json().catch(() => null))
  return data ?? { code: 'unavailable', message: `The server answered with status ${response.status}.` }
}

export async function request<T>(access: Access, method: string, url: string, body?: Blob, key?: string): Promise<T> {
  const headers = { ...headersOf(access), ...(key !== undefined && { 'idempotency-key': key }) }
  const response = await fetch(url, { method, headers, body })
  if (!response.ok) throw new ApiError(response.status, await problemIn(response))
  return (response.status === 204 ? undefined : await response.json()) as T
}
