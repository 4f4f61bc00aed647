import { z } from 'zod'
import { lineOf } from './line.ts'

export const signInWaysSchema = z.object({
  available: z.boolean().describe('False if the server does not know that this is its address'),
  email: z.boolean(),
  discord: z.boolean(),
})
/** How people can sign in to a server, besides with a passkey. */
export type SignInWays = z.output<typeof signInWaysSchema>

export const accountNameSchema = z.object({ name: lineOf(z.string().trim(), 100) })
export const accountEmailSchema = z.object({
  email: z
    .email('Give one e-mail address, such as name@example.org')
    .max(254)
    .refine((address) => !/\.invalid$/i.test(address), 'No mail can reach this address'),
})
export const mailedTokenSchema = z.object({ token: z.string().regex(/^[\w.-]{1,2000}$/, 'This is not a whole link') })
export const credentialSchema = z.object({
  credential: z.looseObject({ id: z.base64url().max(2000) }).describe('What the browser’s WebAuthn call gave, as JSON'),
})
export const departureSchema = z.object({ url: z.url().describe('Where to send the browser') })

export const accountPartQuerySchema = z.object({ id: lineOf(z.string(), 100) })
export const accountSeatQuerySchema = z.object({ campaign: z.string(), seat: z.string() })

export const accountListingSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  createdAt: z.iso.datetime(),
  quota: z.int().describe('How many campaigns the host lets it have'),
  founded: z.array(z.string()).describe('The ids of those that it has'),
})
export type AccountListing = z.output<typeof accountListingSchema>
export const accountListSchema = z.object({ accounts: z.array(accountListingSchema) })
export const accountSearchSchema = z.object({ search: lineOf(z.string(), 254).optional() })
export const quotaSchema = z.object({ quota: z.int().min(0).max(1000) })

const held = { id: z.string(), label: z.string(), createdAt: z.iso.datetime() }

export const accountDetailsSchema = accountListingSchema.extend({
  discord: z.boolean(),
  passkeys: z.array(z.object(held)),
  sessions: z.array(
    z.object({
      ...held,
      usedAt: z.iso.datetime().describe('To within a day'),
      current: z.boolean().describe('Whether it is the one that asks'),
    }),
  ),
})
/** An account, as its owner sees it. */
export type AccountDetails = z.output<typeof accountDetailsSchema>
