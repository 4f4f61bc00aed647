import pg from 'pg'
import { waysToConnect } from './postgres-tls.ts'
import { isUnreachable } from './unreachable.ts'

/** Of these, only the name is sent to the server, and every pooler takes that. */
const SETTINGS: pg.PoolConfig = { application_name: 'leyline', keepAlive: true, connectionTimeoutMillis: 30_000 }

const OFFERS_NO_TLS = 'The server does not support SSL connections'

/** A broken connection fails its queries too, and that is where it is reported. */
export function ignore(): void {}

/** Up to ten connections. Where the URL allows both TLS and plain text, it keeps to whichever worked last. */
export class ConnectionPool {
  #pools: readonly pg.Pool[]

  constructor(url: string) {
    this.#pools = waysToConnect(url).map((way) =>
      new pg.Pool({ ...SETTINGS, ...way }).on('error', ignore).on('connect', (client) => client.on('error', ignore)),
    )
  }

  async connect(): Promise<pg.PoolClient> {
    const refusals: Error[] = []
    for (const pool of this.#pools) {
      try {
        const client = await pool.connect()
        if (refusals.length > 0) this.#pools = [pool, ...this.#pools.filter((other) => other !== pool)]
        return client
      } catch (error) {
        if (isUnreachable(error)) throw error
        refusals.push(error as Error)
      }
    }
    throw refusals.find(({ message }) => message !== OFFERS_NO_TLS) ?? refusals[0]
  }

  async end(): Promise<void> {
    await Promise.all(this.#pools.map((pool) => pool.end()))
  }
}
