/** Each row here belongs to one link, and is deleted with it. Ends count in milliseconds since 1970. */
export interface DeviceTables {
  seat_keys: {
    hash: string
    link: string
    kind: 'device' | 'loan' | 'session'
    label: string
    created_at: string
    ends_at: number | null
    /** The session of an account that it was made for, and is deleted with. */
    session: string | null
  }
  pairings: { link: string; hash: string; ends_at: number }
  seat_memos: { link: string; revision: number; body: string }
}
