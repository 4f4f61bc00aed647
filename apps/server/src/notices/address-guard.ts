import type { LookupAddress, LookupOptions } from 'node:dns'
import type { Resolver } from 'node:dns/promises'
import { isIP, type LookupFunction } from 'node:net'
import ipaddr from 'ipaddr.js'

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3')

export class PrivateAddress extends Error {
  constructor() {
    super('That address is on a private network, and this server’s host has not allowed those.')
  }
}

/** Only ordinary addresses of the internet pass. Those that wrap another address, in any way, do not. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false
  const parsed = ipaddr.parse(address)
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6))
}

/** Whether a URL is private on its face. Any other name is judged by what it resolves to, at each connection. */
export function isPrivateUrl({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[(.*)\]$/, '$1')
  return isIP(host) ? !isPublicAddress(host) : /(^|\.)localhost\.?$/.test(host)
}

export type Resolve = (name: string, options: LookupOptions & { all: true }) => Promise<LookupAddress[]>

/** Asks the name servers. The system's own lookup has a few threads, which names that never answer would all hold. */
export function resolveBy(resolver: Pick<Resolver, 'resolve4' | 'resolve6'>): Resolve {
  return async (name) => {
    const answers = [resolver.resolve4(name), resolver.resolve6(name)] as const
    const found = (await Promise.allSettled(answers)).flatMap((answer) => ('value' in answer ? answer.value : []))
    // With none at all, the first question's error says why.
    return (found.length > 0 ? found : await answers[0]).map((address) => ({ address, family: isIP(address) }))
  }
}

/** A socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
export function publicLookup(resolve: Resolve): LookupFunction {
  return (name, options, answer) => {
    resolve(name, { ...options, all: true }).then(
      (found) => {
        const [first] = found
        if (!first || !found.every(({ address }) => isPublicAddress(address))) answer(new PrivateAddress(), [])
        else if (options.all) answer(null, found)
        else answer(null, first.address, first.family)
      },
      (error: NodeJS.ErrnoException) => answer(error, []),
    )
  }
}
