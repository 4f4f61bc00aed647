import { foundingHeadersSchema } from '@leyline/protocol'
import { hashOf, type FoundingRequest } from '@leyline/store'
import type { Context } from 'hono'
import { parseOrReject } from '../http/route.ts'

/** None without an `Idempotency-Key`. A key counts only for its `asker`, so nobody is given another's links. */
export function foundingRequestIn(c: Context, asker: string, asked: string): FoundingRequest | undefined {
  const { 'idempotency-key': key } = parseOrReject(foundingHeadersSchema, c.req.header(), 'header')
  return key === undefined ? undefined : { key: JSON.stringify([asker, key]), digest: hashOf(asked) }
}
