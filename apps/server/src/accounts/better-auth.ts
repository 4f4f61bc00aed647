import { randomUUID } from 'node:crypto'
import { passkey } from '@better-auth/passkey'
import type { Store } from '@leyline/store'
import { betterAuth, type BetterAuthOptions } from 'better-auth'
import { genericOAuth, type GenericOAuthConfig } from 'better-auth/plugins/generic-oauth'
import { magicLink } from 'better-auth/plugins/magic-link'
import type { Logger } from 'pino'
import { z } from 'zod'
import { publicAddress, publicPath } from '../http/addresses.ts'
import type { Mailer } from '../notices/mailer.ts'
import { confirmationMail, MAILED_LINK_MINUTES, signInMail } from './mails.ts'
import type { DiscordLogin } from './options.ts'
import { placeholderAddress } from './placeholder.ts'

const DAY_SECONDS = 24 * 60 * 60

const discordUserSchema = z.object({ id: z.string(), username: z.string(), global_name: z.string().nullish() })

export interface AuthSetup {
  readonly store: Store
  readonly log: Logger
  readonly mailer: Mailer | undefined
  readonly discord: DiscordLogin | undefined
}

/** Better Auth's own Discord provider has fixed addresses, and asks for an e-mail address that Leyline does not need. */
function discordProvider({ clientId, clientSecret, origin }: DiscordLogin): GenericOAuthConfig {
  return {
    providerId: 'discord',
    clientId,
    clientSecret,
    authorizationUrl: `${origin}/oauth2/authorize`,
    tokenUrl: `${origin}/api/oauth2/token`,
    scopes: ['identify'],
    pkce: false,
    async getUserInfo({ accessToken }) {
      const headers = { authorization: `Bearer ${accessToken}` }
      const response = await fetch(`${origin}/api/v10/users/@me`, { headers, signal: AbortSignal.timeout(15_000) })
      const { data: user } = discordUserSchema.safeParse(await response.json().catch(() => null))
      return user ? { id: user.id, name: user.global_name ?? user.username, ...placeholderAddress() } : null
    },
  }
}

/** Someone with no account makes one by registering a passkey. It is stored only once the passkey has been checked. */
function passkeys(): ReturnType<typeof passkey> {
  return passkey({
    schema: { passkey: { modelName: 'passkeys' } },
    authenticatorSelection: { residentKey: 'required' },
    registration: {
      requireSession: false,
      resolveUser: ({ context }) => ({ id: randomUUID(), name: context ?? '' }),
      async afterVerification({ ctx, user: { id, name } }) {
        const { internalAdapter } = ctx.context
        if (await internalAdapter.findUserById(id)) return
        await internalAdapter.createUser({ id, name, ...placeholderAddress() }, { method: 'passkey' })
      },
    },
  })
}

type Plugins = [ReturnType<typeof passkey>, ReturnType<typeof magicLink>, ReturnType<typeof genericOAuth>]
export type Authenticator = ReturnType<typeof betterAuth<BetterAuthOptions & { plugins: Plugins }>>

/** Better Auth, for the server as it is reached at one address. */
export async function createAuth({ store, log, mailer, discord }: AuthSetup, site: URL): Promise<Authenticator> {
  // With an endpoint in the environment, a second variable would turn telemetry on whatever the options say.
  delete process.env.BETTER_AUTH_TELEMETRY_ENDPOINT
  const page = publicAddress(site, '/account')
  const expiresIn = MAILED_LINK_MINUTES * 60
  const plugins: Plugins = [
    passkeys(),
    magicLink({
      expiresIn,
      storeToken: 'hashed',
      sendMagicLink: async ({ email, token }) => mailer?.send(signInMail(email, page, token)),
    }),
    genericOAuth({ config: discord ? [discordProvider(discord)] : [] }),
  ]
  // Discord is asked once who someone is, so its tokens are not kept.
  const withoutTokens = async (): Promise<{ data: object }> => ({ data: { accessToken: null, refreshToken: null } })
  return betterAuth<BetterAuthOptions & { plugins: Plugins }>({
    appName: 'Leyline',
    baseURL: site.origin,
    basePath: publicPath(site, '/api/auth'),
    secret: await store.accounts.signingSecret(),
    database: { ...store.accounts.database, transaction: true },
    telemetry: { enabled: false },
    // Its details may hold tokens and addresses.
    logger: { log: (level, message) => log[level === 'error' ? 'warn' : 'debug']({ from: 'better-auth' }, message) },
    onAPIError: { errorURL: page },
    // The routes have their own limits.
    rateLimit: { enabled: false },
    user: { modelName: 'accounts', changeEmail: { enabled: true } },
    session: { modelName: 'account_sessions', expiresIn: 90 * DAY_SECONDS, updateAge: DAY_SECONDS },
    verification: { modelName: 'account_challenges' },
    account: {
      modelName: 'account_logins',
      accountLinking: { trustedProviders: ['discord'], allowDifferentEmails: true, disableImplicitLinking: true },
    },
    emailVerification: {
      expiresIn,
      sendVerificationEmail: async ({ user, token }) => mailer?.send(confirmationMail(user.email, page, token)),
    },
    databaseHooks: { account: { create: { before: withoutTokens }, update: { before: withoutTokens } } },
    advanced: {
      cookiePrefix: 'leyline',
      useSecureCookies: site.protocol === 'https:',
      defaultCookieAttributes: { path: publicPath(site, '/api') },
      ipAddress: { disableIpTracking: true },
    },
    plugins,
  })
}
