import { createHash, createHmac, randomBytes } from 'node:crypto'

/** 256 random bits: too many to guess, so a plain hash is enough to store them by. */
export function newSecret(): string {
  return randomBytes(32).toString('base64url')
}

/** As hard to guess as `secret`, and the same whenever it is made for the same purpose. */
export function secretFrom(secret: string, ...purpose: string[]): string {
  return createHmac('sha256', secret).update(JSON.stringify(purpose)).digest('base64url')
}

export function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex')
}
