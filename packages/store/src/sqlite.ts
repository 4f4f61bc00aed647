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
  type SqliteDatabase,
  type TransactionSettings,
} from 'kysely'
import type { Connection } from './connection.ts'
import { sqliteAppender } from './log/sqlite-appender.ts'
import { NO_PEERS } from './peers.ts'
import type { Schema } from './schema.ts'
import { isBusy, openSqliteFile, PATIENCE_MS, type SqliteFile } from './sqlite-file.ts'
import { statementsOf } from './sqlite-statements.ts'

/** Each pause is this share of the wait so far, so a short wait is not drawn out. */
const PAUSE_SHARE = 0.05
const LONGEST_PAUSE_MS = 32

/** Blocks, marks and checkpoints each leave part of a page empty, so a new file's are half the usual size. */
const PAGE_BYTES = 2048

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

  constructor(file: SqliteFile, database: SqliteDatabase) {
    super({ database })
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
    const began = performance.now()
    for (;;) {
      try {
        return await connection.executeQuery<Row>(query)
      } catch (error) {
        if (!isBusy(error) || this.#file.isTransaction || performance.now() - began > PATIENCE_MS) throw error
        if (dispensable.has(query.queryId)) return { rows: [] }
      }
      await super.releaseConnection()
      await setTimeout(Math.min(PAUSE_SHARE * (performance.now() - began), LONGEST_PAUSE_MS))
      await super.acquireConnection()
    }
  }
}

export function connectSqlite(path: string, isInBackground = false): Connection {
  const file = openSqliteFile(path)
  file.exec(`pragma page_size = ${PAGE_BYTES}`)
  file.exec('pragma journal_mode = WAL; pragma synchronous = FULL; pragma busy_timeout = 0')
  // Whichever connection finds the write-ahead log this many pages long copies it into the file, which takes a while.
  file.exec(`pragma wal_autocheckpoint = ${isInBackground ? 400 : 2000}`)
  const statements = statementsOf(file)
  const db = new Kysely<Schema>({
    dialect: {
      createDriver: () => new PatientDriver(file, statements),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (tables) => new SqliteIntrospector(tables),
    },
  })
  return {
    db,
    peers: NO_PEERS,
    binary: 'blob',
    hasOneWriter: true,
    appender: sqliteAppender(db, statements),
    close: () => db.destroy(),
  }
}
