import type { HttpBindings } from '@hono/node-server'
import type { SignInWays } from '@leyline/protocol'
import type { Context } from 'hono'
import { Rejection } from '../errors.ts'
import type { Authenticator, AuthSetup } from './better-auth.ts'

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

/** Better Auth, which is not loaded until someone signs in. */
export class SignIn {
  readonly #setup: AuthSetup
  readonly #publicUrl: URL | undefined
  readonly #bySite = new Map<string, Promise<Authenticator>>()

  constructor(setup: AuthSetup, publicUrl: URL | undefined) {
    this.#setup = setup
    this.#publicUrl = publicUrl
  }

  waysFor(c: Context): SignInWays {
    const { mailer, discord } = this.#setup
    return { available: this.#siteOf(c) !== undefined, email: mailer !== undefined, discord: discord !== undefined }
  }

  async authFor(c: Context): Promise<Authenticator> {
    const site = this.#siteOf(c)
    if (!site) throw new Rejection('not-allowed', 'Accounts need the host to set --public-url.')
    const auth = this.#bySite.get(site.href) ?? this.#load(site)
    this.#bySite.set(site.href, auth)
    return auth
  }

  #load(site: URL): Promise<Authenticator> {
    const loading = import('./better-auth.ts').then(({ createAuth }) => createAuth(this.#setup, site))
    loading.catch(() => this.#bySite.delete(site.href))
    return loading
  }

  /** Mailed links lead there, so a request's own `Host` is believed only if it names this machine and this port. */
  #siteOf(c: Context): URL | undefined {
    if (this.#publicUrl) return this.#publicUrl
    const { hostname, port, origin } = new URL(c.req.url)
    const isHere = Number(port || 80) === (c.env as HttpBindings).incoming.socket.localPort
    return isHere && LOOPBACK.includes(hostname) ? new URL(origin) : undefined
  }
}
