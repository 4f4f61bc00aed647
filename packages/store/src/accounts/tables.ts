import type { Generated } from 'kysely'

/** Better Auth writes a time as text to SQLite, and as a timestamp to PostgreSQL. */
type AuthTime = string | Date

/** Better Auth writes the first five, and names their columns. Only those that the store reads are listed. */
export interface AccountTables {
  accounts: { id: string; name: string; email: string; createdAt: AuthTime; quota: Generated<number> }
  account_sessions: {
    id: string
    userId: string
    userAgent: string | null
    createdAt: AuthTime
    updatedAt: AuthTime
    expiresAt: AuthTime
  }
  account_challenges: { id: string; expiresAt: AuthTime }
  account_logins: { id: string; userId: string; providerId: string; accountId: string }
  passkeys: { id: string; userId: string; name: string | null; createdAt: AuthTime }
  /** One row, with the secret that signs the cookies of sessions. */
  signing_secret: { id: number; secret: string }
  account_seats: { account: string; link: string }
  founders: { campaign: string; account: string }
}
