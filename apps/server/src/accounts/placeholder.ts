import { randomUUID } from 'node:crypto'

/** Better Auth wants an address for every account. No mail can reach this domain (RFC 2606). */
const NOWHERE = '@accounts.invalid'

/**
 * It counts as verified, because an address that is confirmed in its place inherits that. Otherwise the first mailed link
 * would make Better Auth end the account's sessions and disconnect Discord.
 */
export function placeholderAddress(): { email: string; emailVerified: true } {
  return { email: randomUUID() + NOWHERE, emailVerified: true }
}

export function realAddress(email: string): string | null {
  return email.endsWith(NOWHERE) ? null : email
}
