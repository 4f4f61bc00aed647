import { createPublicKey, verify, type KeyObject } from 'node:crypto'
import { z } from 'zod'

/** A request that was signed longer ago than this is a replay, or comes to a server whose clock is wrong. */
const FRESH_SECONDS = 300

export const PING = 1
export const COMMAND = 2

const snowflake = z.string().regex(/^\d{1,20}$/)
const name = z.string().transform((text) => text.replace(/[\p{Cc}\p{Cs}]/gu, ''))
const userSchema = z.object({ id: snowflake, username: name })

/** As much of Discord's interaction as the bot reads. In a server the user comes within `member`, and elsewhere alone. */
export const interactionSchema = z.object({
  type: z.int(),
  token: z.string().default(''),
  data: z
    .object({
      name: z.string().default(''),
      options: z.array(z.object({ name: z.string(), value: z.unknown().optional() })).default([]),
    })
    .optional(),
  channel: z.object({ id: snowflake, name: name.nullish(), parent_id: snowflake.nullish() }).optional(),
  member: z.object({ user: userSchema, permissions: z.string().regex(/^\d+$/).default('0') }).optional(),
  user: userSchema.optional(),
})
export type Interaction = z.output<typeof interactionSchema>

export function publicKeyFrom(hex: string): KeyObject {
  const x = Buffer.from(hex, 'hex').toString('base64url')
  return createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } })
}

/** Discord signs the timestamp followed by the body's very bytes. */
export function isSigned(key: KeyObject, headers: Headers, body: Uint8Array, now: number): boolean {
  const [signature, timestamp] = [headers.get('x-signature-ed25519') ?? '', headers.get('x-signature-timestamp') ?? '']
  if (!/^[0-9a-f]{128}$/i.test(signature) || !(Math.abs(now / 1000 - Number(timestamp)) <= FRESH_SECONDS)) return false
  return verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, 'hex'))
}
