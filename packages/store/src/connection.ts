import type { BinaryType } from './campaign-table.ts'
import type { Appender } from './log/writing.ts'
import type { Peers } from './peers.ts'
import type { Database } from './schema.ts'

/** An open database, and all that differs between the kinds. */
export interface Connection {
  readonly db: Database
  readonly peers: Peers
  readonly binary: BinaryType
  /** Whether transactions wait for the disk one after another, so that it pays to join them. */
  readonly hasOneWriter: boolean
  readonly appender: Appender
  close(): Promise<void>
}
