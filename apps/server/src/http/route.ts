import { describeIssue } from '@leyline/protocol'
import type { Context } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import type { z } from 'zod'
import { Rejection } from '../errors.ts'
import type { Services } from '../services.ts'
import type { Admit } from './callers.ts'

/** What OpenAPI says of a route, and what is checked before its handler runs. */
interface Description<Query extends z.ZodObject> {
  readonly method: 'get' | 'post' | 'put' | 'delete'
  readonly path: string
  readonly summary: string
  readonly query?: Query
  /** Those that the handler reads. */
  readonly headers?: z.ZodObject
  readonly body?: { readonly mostBytes: number; readonly types: readonly string[]; readonly schema?: () => object }
  /** The answer on success. With no schema or types, it has no body. */
  readonly answer: { readonly status: number; readonly schema?: z.ZodType; readonly types?: readonly string[] }
}

interface Definition<Caller, Query extends z.ZodObject> extends Description<Query> {
  readonly admit: Admit<Caller>
  handle(call: { c: Context; services: Services; caller: Caller; query: z.output<Query> }): Promise<Response> | Response
}

export interface Route extends Description<z.ZodObject> {
  readonly admit: Admit<unknown>
  serve(c: Context, services: Services): Promise<Response>
}

export const JSON_TYPE = 'application/json'

export function parseOrReject<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const parsed = schema.safeParse(value)
  if (parsed.success) return parsed.data
  const whole = parsed.error.issues[0]?.path.length === 0 ? `The ${what}: ` : ''
  throw new Rejection('malformed', `${whole}${describeIssue(parsed.error)}.`)
}

/** The body's media type, without its parameters. */
export function mediaTypeOf(c: Context): string {
  return c.req.header('content-type')?.split(';')[0]?.trim().toLowerCase() ?? ''
}

export async function limitBody(c: Context, maxSize: number): Promise<void> {
  const declared = c.req.header('content-length')
  const refuse = (): never => {
    // A body that is given up half read leaves its connection unfit for another request.
    if (declared === undefined) c.header('connection', 'close')
    throw new Rejection('too-large', `The body may be at most ${maxSize.toLocaleString('en')} bytes.`)
  }
  // The middleware opens the body as a stream, which is needless where its length is declared.
  if (declared === undefined) await bodyLimit({ maxSize, onError: refuse })(c, () => Promise.resolve())
  else if (Number(declared) > maxSize) refuse()
}

/** The caller is checked first, so that no stranger's body is ever read. */
export function route<Caller, Query extends z.ZodObject>({ handle, ...definition }: Definition<Caller, Query>): Route {
  return {
    ...definition,
    async serve(c, services) {
      const caller = await definition.admit(c, services)
      const query = (definition.query ? parseOrReject(definition.query, c.req.query(), 'query') : {}) as z.output<Query>
      if (definition.body) await limitBody(c, definition.body.mostBytes)
      return handle({ c, services, caller, query })
    },
  }
}
