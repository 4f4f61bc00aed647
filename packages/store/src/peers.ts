import type { Database } from './schema.ts'

/** What one server tells the others. It may be lost on the way, so they also look for themselves now and then. */
export type PeerMessage =
  | { readonly of: 'events'; readonly campaign: string; readonly seq: number }
  | { readonly of: 'links' | 'archival' | 'deletion'; readonly campaign: string }

export const PEER_CHANNEL = 'leyline'

/** The other servers on the same database. It saves time and work, and nothing's truth depends on it. */
export interface Peers {
  /** The message goes out when `db`'s transaction commits, and otherwise never. */
  announce(db: Database, message: PeerMessage): Promise<void>
  /** Returns the way to stop listening. */
  listen(receive: (message: PeerMessage) => void): () => void
  /** Waits in line for a name, and holds it while the work lasts. */
  hold<T>(name: string, work: () => Promise<T>): Promise<T>
  /** Whether anyone holds a name, or is in line for it. If not, nobody will until `db`'s transaction ends. */
  isHeld(db: Database, name: string): Promise<boolean>
}

/** A SQLite file has one server. */
export const NO_PEERS: Peers = {
  announce: () => Promise.resolve(),
  listen: () => () => undefined,
  hold: (_name, work) => work(),
  isHeld: () => Promise.resolve(false),
}
