import { setTimeout } from 'node:timers/promises'
import {
  CompiledQuery,
  Kysely,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type KyselyPlugin,
  type QueryId,
  type QueryResult,
  type TransactionSettings,
} from 'kysely'
import type { Connection } from './connection.ts'
import { NO_PEERS } from './peers.ts'
import type { Schema } from './schema.ts'
import { isBusy, openSqliteFile, PATIENCE_MS, type SqliteFile } from './sqlite-file.ts'
import { statementsOf } from './sqlite-statements.ts'

const LONGEST_PAUSE_MS = 32

const dispensable = new WeakSet<QueryId>()

/** For a write that can be left for another time. It is skipped while another process writes, so no read waits for it. */
export const UNLESS_BUSY: KyselyPlugin = {
  transformQuery({ node, queryId }) {
    dispensable.add(queryId)
    return node
  },
  transformResult: ({ result }) => Promise.resolve(result),
}

/** SQLite's own wait for another process would stop this one. This driver waits on timers, and serves reads meanwhile. */
class PatientDriver extends SqliteDriver {
  readonly #file: SqliteFile

  constructor(file: SqliteFile) {
    super({ database: statementsOf(file) })
    this.#file = file
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection()
    return {
      executeQuery: (query) => this.#execute(connection, query),
      streamQuery: (query, size) => connection.streamQuery(query, size),
    }
  }

  /** A transaction that may write takes the lock first, since it could not wait for it once it had read. */
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'))
  }

  async #execute<Row>(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<Row>> {
    const end = performance.now() + PATIENCE_MS
    for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        return await connection.executeQuery<Row>(query)
      } catch (error) {
        if (!isBusy(error) || this.#file.isTransaction || performance.now() > end) throw error
        if (dispensable.has(query.queryId)) return { rows: [] }
      }
      await super.releaseConnection()
      await setTimeout(pause)
      await super.acquireConnection()
    }
  }
}

export function connectSqlite(path: string): Connection {
  const file = openSqliteFile(path)
  file.exec('pragma journal_mode = WAL; pragma synchronous = FULL; pragma busy_timeout = 0')
  const db = new Kysely<Schema>({
    dialect: {
      createDriver: () => new PatientDriver(file),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (tables) => new SqliteIntrospector(tables),
    },
  })
  return { db, peers: NO_PEERS, binary: 'blob', hasOneWriter: true, close: () => db.destroy() }
}
