import type { AccountDetails, AccountListing, HeldSeat, SignInWays } from '@leyline/protocol'
import { ask } from '../shell/server.ts'

type SeatRef = Pick<HeldSeat, 'campaign' | 'seat'>

export const signIn = {
  ways: (): Promise<SignInWays> => ask('GET', '/api/sign-in'),
  mailLink: (email: string): Promise<void> => ask('POST', '/api/sign-in/email', {}, { email }),
  withToken: (token: string): Promise<void> => ask('POST', '/api/sign-in/email/token', {}, { token }),
  /** For someone who is signed in, it connects Discord to their account. */
  async leaveForDiscord(): Promise<void> {
    location.assign((await ask<{ url: string }>('POST', '/api/sign-in/discord')).url)
  },
}

export const account = {
  details: (): Promise<AccountDetails> => ask('GET', '/api/account'),
  rename: (name: string): Promise<void> => ask('PUT', '/api/account', {}, { name }),
  erase: (): Promise<void> => ask('DELETE', '/api/account'),
  mailConfirmation: (email: string): Promise<void> => ask('POST', '/api/account/email', {}, { email }),
  confirmAddress: (token: string): Promise<void> => ask('POST', '/api/account/email/token', {}, { token }),
  endSession: (id: string): Promise<void> => ask('DELETE', '/api/account/sessions', { id }),
  removePasskey: (id: string): Promise<void> => ask('DELETE', '/api/account/passkeys', { id }),
  removeDiscord: (): Promise<void> => ask('DELETE', '/api/account/discord'),
  addSeat: ({ campaign, seat }: SeatRef): Promise<void> => ask('PUT', '/api/account/seats', { campaign, seat }),
  removeSeat: ({ campaign, seat }: SeatRef): Promise<void> => ask('DELETE', '/api/account/seats', { campaign, seat }),
}

export async function findAccounts(search: string): Promise<AccountListing[]> {
  return (await ask<{ accounts: AccountListing[] }>('GET', '/api/accounts', { search: search || undefined })).accounts
}

export function setQuota(id: string, quota: number): Promise<void> {
  return ask('PUT', `/api/accounts/${encodeURIComponent(id)}/quota`, {}, { quota })
}
