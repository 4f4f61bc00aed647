import dns from 'node:dns/promises'
import http, { type IncomingHttpHeaders, type IncomingMessage, type RequestOptions } from 'node:http'
import https from 'node:https'
import type { StoredChannel } from '@leyline/store'
import { Rejection } from '../errors.ts'
import { VERSION } from '../version.ts'
import { isPrivateUrl, PrivateAddress, publicLookup, resolveBy } from './address-guard.ts'
import type { Transport, OutgoingNotice, SendResult } from './transport.ts'
import type { HookFormat } from './hook-formats.ts'

const DISCORD_PATH = /^\/api(\/v\d)?\/webhooks\/(?=\d+\/)/
const GONE = [401, 403, 404, 410]
const BUSY = [408, 425, 429]

/** `Retry-After` gives seconds or a date. Discord also says when a success has used up the allowance. */
export function waitAskedBy(headers: IncomingHttpHeaders, now: number): number {
  const spent = headers['x-ratelimit-remaining'] === '0' ? headers['x-ratelimit-reset-after'] : undefined
  const asked = String(headers['retry-after'] ?? spent ?? 0)
  const wait = /^\d+(\.\d+)?$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - now
  return wait > 0 ? wait : 0
}

function failureOf(status: number): SendResult['failure'] {
  if (status < 300) return undefined
  if (status < 400) return { remedy: 'halt', reason: `It redirects (${status}). Give the address that it leads to.` }
  const reason = `It answered ${status} ${http.STATUS_CODES[status] ?? ''}`.trim() + '.'
  if (GONE.includes(status)) return { remedy: 'halt', reason }
  return { remedy: status >= 500 || BUSY.includes(status) ? 'retry' : 'drop', reason }
}

/** Follows no redirect, and never reads the answer's body. */
function post(url: URL, body: string, options: RequestOptions): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const request = (url.protocol === 'https:' ? https : http).request(url, {
      ...options,
      method: 'POST',
      agent: false,
    })
    request.on('response', (response) => resolve(response.destroy()))
    request.on('error', reject).on('close', () => reject(new Error('The connection closed')))
    request.end(body)
  })
}

export class Webhook implements Transport {
  readonly paceMs: number
  readonly timeoutMs = 15_000
  readonly mostAtOnce = 500
  readonly patienceMs = 3000
  readonly #format: HookFormat
  readonly #allowPrivate: boolean
  readonly #now: () => number

  constructor(format: HookFormat, allowPrivate: boolean, now: () => number) {
    this.paceMs = format.paceMs
    this.#format = format
    this.#allowPrivate = allowPrivate
    this.#now = now
  }

  admit(address: string): string {
    const url = URL.parse(address)
    if (!url || !/^https?:$/.test(url.protocol))
      throw new Rejection('malformed', 'A webhook’s address starts with https:// or http://.')
    if (!this.#allowPrivate && isPrivateUrl(url)) throw new Rejection('not-allowed', new PrivateAddress().message)
    return url.href
  }

  async send(channel: StoredChannel, notices: readonly OutgoingNotice[], signal: AbortSignal): Promise<SendResult> {
    const { query = {}, userAgent = `Leyline/${VERSION}` } = this.#format
    const url = new URL(channel.address)
    // Discord's unversioned addresses lead to an old API, whose `Retry-After` counts milliseconds.
    if (this.#format.mayBeDiscord) url.pathname = url.pathname.replace(DISCORD_PATH, '/api/v10/webhooks/')
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value)
    // A socket looks up names alone, and the host may have allowed this address only when it was saved.
    if (!this.#allowPrivate && isPrivateUrl(url)) throw new PrivateAddress()
    const { body, count } = this.#format.write(notices, channel)
    const { statusCode = 500, headers } = await post(url, JSON.stringify(body), {
      signal,
      headers: { 'content-type': 'application/json', 'user-agent': userAgent },
      lookup: this.#allowPrivate ? undefined : publicLookup(resolveBy(dns)),
    })
    return { count, failure: failureOf(statusCode), waitMs: waitAskedBy(headers, this.#now()) }
  }
}
