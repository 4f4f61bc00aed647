import { Kysely, PostgresDialect, sql } from 'kysely'
import pg from 'pg'
import type { Connection } from './connection.ts'
import type { PeerMessage, Peers } from './peers.ts'
import type { Database, Schema } from './schema.ts'

const CHANNEL = 'leyline'
const RELISTEN_MS = 1000

const SETTINGS: pg.PoolConfig = {
  application_name: 'leyline',
  keepAlive: true,
  connectionTimeoutMillis: 30_000,
  // A server that freezes, or is cut off, must not keep its locks from the others for long.
  idle_in_transaction_session_timeout: 60_000,
}

/** PostgreSQL's own codes for a connection that is lost or refused, and the network's. */
const UNREACHABLE_CODES =
  /^(08...|57P0.|53300|25P03|ECONN[A-Z]+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/
/** The driver gives these no code. */
const UNREACHABLE_MESSAGES = /^(Connection terminated|Client has encountered a connection error|timeout exceeded when)/

/** Whether the database is out of reach for now. A commit that fails so may have been stored all the same. */
export function isUnreachable(error: unknown): boolean {
  if (!(error instanceof Error)) return false
  const { code = '', syscall, message } = error as NodeJS.ErrnoException
  return syscall === 'connect' || UNREACHABLE_CODES.test(code) || UNREACHABLE_MESSAGES.test(message)
}

/** A broken connection fails its queries too, and that is where it is reported. */
function ignore(): void {}

function poolFor(connectionString: string): pg.Pool {
  return new pg.Pool({ ...SETTINGS, connectionString })
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore))
}

class PostgresPeers implements Peers {
  readonly #url: string
  /** Apart from the main pool, so that those in line never use up the connections that a holder needs. */
  readonly #line: pg.Pool

  constructor(url: string) {
    this.#url = url
    this.#line = poolFor(url)
  }

  async announce(db: Database, message: PeerMessage): Promise<void> {
    await sql`select pg_notify(${CHANNEL}, ${JSON.stringify(message)})`.execute(db)
  }

  listen(receive: (message: PeerMessage) => void): () => void {
    let client: pg.Client
    let retry: NodeJS.Timeout | undefined
    const connect = (): void => {
      const attempt = (client = new pg.Client({ ...SETTINGS, connectionString: this.#url }))
      attempt.on('error', ignore).on('notification', ({ payload = '' }) => receive(JSON.parse(payload) as PeerMessage))
      attempt.once('end', () => (retry = setTimeout(connect, RELISTEN_MS)))
      attempt
        .connect()
        .then(() => attempt.query(`listen ${CHANNEL}`))
        .catch(() => attempt.end())
    }
    connect()
    return () => {
      clearTimeout(retry)
      void client.removeAllListeners('end').end()
    }
  }

  async hold<T>(name: string, work: () => Promise<T>): Promise<T> {
    const client = await this.#line.connect()
    try {
      await client.query('begin')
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
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool: poolFor(url) }) })
  const peers = new PostgresPeers(url)
  const close = async (): Promise<void> => void (await Promise.all([db.destroy(), peers.close()]))
  return { db, peers, binary: 'bytea', hasOneWriter: false, close }
}
