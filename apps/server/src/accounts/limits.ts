import { LIMITS } from '@leyline/protocol'
import type { Context } from 'hono'
import { rejectIf } from '../errors.ts'
import { clientAddress } from '../http/client-address.ts'
import type { Services } from '../services.ts'

export function limitSignIn(c: Context, services: Services): void {
  rejectIf(services.throttle.stranger('attempts to sign in', LIMITS.signInRate, clientAddress(c, services)))
}

/** So that nobody can have the server flood one mailbox, or write to many. */
export function limitMail(c: Context, services: Services, to: string): void {
  const { throttle } = services
  rejectIf(throttle.stranger('links by e-mail', LIMITS.mailingRate, clientAddress(c, services)))
  rejectIf(throttle.stranger('links to this address', LIMITS.mailedLinkRate, to))
}
