import { LIMITS } from '@leyline/protocol'
import { scenarioJsonSchema } from '@leyline/scenario'
import type { Context } from 'hono'
import type { z } from 'zod'
import { MEDIA, type Payload } from '../founding/payload.ts'
import { inputSchemaOf } from '../http/openapi.ts'
import { JSON_TYPE, parseOrReject, type Route } from '../http/route.ts'

type JsonBody<T> = NonNullable<Route['body']> & { read(c: Context): Promise<T> }

/** A route's body, described to OpenAPI and read by the one schema. */
export function jsonBody<T>(schema: z.ZodType<T>, mostBytes: number): JsonBody<T> {
  return {
    mostBytes,
    types: [JSON_TYPE],
    schema: () => inputSchemaOf(schema),
    read: async (c) => parseOrReject(schema, await c.req.json().catch(() => undefined), 'body'),
  }
}

export const SCENARIO_BODY = {
  mostBytes: LIMITS.scenarioBytes,
  types: [MEDIA.json, MEDIA.yaml],
  schema: scenarioJsonSchema,
}

export async function uploadIn({ req }: Context): Promise<Payload> {
  return { type: req.header('content-type') ?? '', bytes: new Uint8Array(await req.arrayBuffer()) }
}

export function deliver(c: Context, { type, bytes, status }: Payload): Response {
  return c.body(bytes, status ?? 200, { 'content-type': type })
}
