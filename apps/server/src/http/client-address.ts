import { getConnInfo } from '@hono/node-server/conninfo'
import type { Context } from 'hono'
import ipaddr from 'ipaddr.js'
import type { Services } from '../services.ts'

/** One subscriber commonly has a whole /64 of IPv6. */
function networkOf(address: string): string {
  const parsed = ipaddr.process(address)
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString()
}

/**
 * Where a request comes from, for limiting those who hold no seat. `X-Forwarded-For` is believed only where the host has
 * said that a proxy stands in front, and only from a private address. Its last entry is the one that the proxy wrote.
 */
export function clientAddress(c: Context, { publicUrl }: Pick<Services, 'publicUrl'>): string {
  const peer = getConnInfo(c).remote.address ?? ''
  if (!ipaddr.isValid(peer)) return peer
  const forwarded = c.req.header('x-forwarded-for')?.split(',').at(-1)?.trim() ?? ''
  const isProxy = publicUrl !== undefined && ipaddr.process(peer).range() !== 'unicast'
  return networkOf(isProxy && ipaddr.isValid(forwarded) ? forwarded : peer)
}
