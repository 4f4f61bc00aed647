import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import {
  CompiledQuery,
  Kysely,
  PostgresAdapter,
  PostgresDriver,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
  type DatabaseConnection,
  type TransactionSettings,
} from 'kysely'
import type { Connection } from './connection.ts'
import { postgresAppender } from './log/postgres-appender.ts'
import { PEER_CHANNEL, type PeerMessage, type Peers } from './peers.ts'
import { ConnectionPool, ignore } from './postgres-pool.ts'
import type { Database, Schema } from './schema.ts'

const RELISTEN_MS = 1000

/**
 * A server that freezes, or is cut off, must not keep its locks from the others for long. Each transaction sets that
 * limit for itself, since a pooler refuses it at start-up, and may hand each transaction a different session.
 */
function begin({ isolationLevel, accessMode }: TransactionSettings = {}): string {
  const isolation = isolationLevel ? `isolation level ${isolationLevel}` : ''
  return `begin ${isolation} ${accessMode ?? ''}; set local idle_in_transaction_session_timeout = '60s'`
}

class TimeLimitedDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(begin(settings)))
  }
}

class PostgresPeers implements Peers {
  readonly #url: string
  /** Apart from the main pool, so that those in line never use up the connections that a holder needs. */
  readonly #line: ConnectionPool

  constructor(url: string) {
    this.#url = url
    this.#line = new ConnectionPool(url)
  }

  async announce(db: Database, message: PeerMessage): Promise<void> {
    await sql`select pg_notify(${PEER_CHANNEL}, ${JSON.stringify(message)})`.execute(db)
  }

  listen(receive: (message: PeerMessage) => void): () => void {
    const pool = new ConnectionPool(this.#url)
    const stop = new AbortController()
    const { signal } = stop
    const listenUntilLost = async (): Promise<void> => {
      const client = await pool.connect()
      try {
        signal.throwIfAborted()
        client.on('notification', ({ payload = '' }) => receive(JSON.parse(payload) as PeerMessage))
        await Promise.all([once(client, 'end', { signal }), client.query(`listen ${PEER_CHANNEL}`)])
      } finally {
        client.release(true)
      }
    }
    const keepListening = async (): Promise<void> => {
      while (!signal.aborted) {
        await listenUntilLost().catch(ignore)
        await setTimeout(RELISTEN_MS, undefined, { signal }).catch(ignore)
      }
      await pool.end()
    }
    void keepListening()
    return () => stop.abort()
  }

  async hold<T>(name: string, work: () => Promise<T>): Promise<T> {
    const client = await this.#line.connect()
    try {
      await client.query(begin())
      await client.query('select pg_advisory_xact_lock(hashtextextended($1, 0))', [name])
      return await work()
    } finally {
      await client.query('rollback').then(
        () => client.release(),
        () => client.release(true),
      )
    }
  }

  async isHeld(db: Database, name: string): Promise<boolean> {
    const attempt = sql<{ free: boolean }>`select pg_try_advisory_xact_lock_shared(hashtextextended(${name}, 0)) free`
    return !(await attempt.execute(db)).rows[0]?.free
  }

  close(): Promise<void> {
    return this.#line.end()
  }
}

export function connectPostgres(url: string): Connection {
  const pool = new ConnectionPool(url)
  const db = new Kysely<Schema>({
    dialect: {
      createDriver: () => new TimeLimitedDriver({ pool }),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (tables) => new PostgresIntrospector(tables),
    },
  })
  const peers = new PostgresPeers(url)
  const close = async (): Promise<void> => void (await Promise.all([db.destroy(), peers.close()]))
  return { db, peers, binary: 'bytea', hasOneWriter: false, appender: postgresAppender(db), close }
}
