import { randomUUID } from 'node:crypto'

/** Better Auth wants an address for every account. No mail can reach this domain (RFC 2606). */
const NOWHERE = '@accounts.invalid'

export function placeholderAddress(): string {
  return randomUUID() + NOWHERE
}

export function realAddress(email: string): string | null {
  return email.endsWith(NOWHERE) ? null : email
}
