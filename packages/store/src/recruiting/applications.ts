import type { Viewer } from '@leyline/rules/kernel'
import type { Selectable } from 'kysely'
import { Links } from '../links.ts'
import type { Peers } from '../peers.ts'
import type { Database } from '../schema.ts'
import { hashOf } from '../secrets.ts'
import { SeatHolders } from './players.ts'
import type { RecruitingTables } from './tables.ts'

type Row = Selectable<RecruitingTables['applications']>

export interface StoredApplication extends Pick<
  Row,
  'campaign' | 'id' | 'seat' | 'name' | 'contact' | 'text' | 'reply'
> {
  readonly status: Row['status'] | 'seated' | 'lapsed'
  readonly sentAt: string
}

type Verdict = Pick<Row, 'reply'> & ({ status: 'accepted'; seat: Viewer } | { status: 'declined' | 'waiting' })

/** Why an application was left as it was: there is none, its applicant has the seat, or somebody else has. */
export type Obstacle = 'unknown' | 'seated' | 'taken'

const OPEN = ['new', 'waiting'] as const

/** An applicant's token becomes the seat's link when they are accepted, so there is nothing to hand over, or to lose. */
export class Applications {
  readonly #db: Database
  readonly #peers: Peers

  constructor(db: Database, peers: Peers) {
    this.#db = db
    this.#peers = peers
  }

  /** Oldest first. */
  list(campaign: string): Promise<StoredApplication[]> {
    return read(this.#db, 'applications.campaign', campaign)
  }

  async find(token: string): Promise<StoredApplication | undefined> {
    return (await read(this.#db, 'applications.hash', hashOf(token)))[0]
  }

  /** `also` writes in the same transaction, if the application is new. Those decided before `keptFrom` are erased. */
  add(
    token: string,
    { campaign, sentAt, ...form }: Omit<StoredApplication, 'id' | 'status' | 'reply'>,
    { mostOpen, keptFrom }: { mostOpen: number; keptFrom: string },
    also: (transaction: Database) => Promise<void>,
  ): Promise<'added' | 'repeat' | 'full'> {
    const hash = hashOf(token)
    return this.#inTurn(campaign, async (db) => {
      const own = db.selectFrom('applications').select('number').where('campaign', '=', campaign)
      if (await own.where('hash', '=', hash).executeTakeFirst()) return 'repeat'
      if ((await own.where('status', 'in', OPEN).execute()).length >= mostOpen) return 'full'
      await db
        .deleteFrom('applications')
        .where('campaign', '=', campaign)
        .where('status', 'not in', OPEN)
        .where('decided_at', '<', keptFrom)
        .execute()
      const last = await own.orderBy('number', 'desc').limit(1).executeTakeFirst()
      const [id, number] = [hashOf(hash).slice(0, 16), (last?.number ?? 0) + 1]
      await db
        .insertInto('applications')
        .values({ campaign, id, number, hash, ...form, status: 'new', reply: '', sent_at: sentAt })
        .execute()
      await also(db)
      return 'added'
    })
  }

  /** A decision can be changed until the applicant has taken the seat. */
  decide(campaign: string, id: string, verdict: Verdict, at: string): Promise<Obstacle | undefined> {
    return this.#inTurn(campaign, async (db) => {
      const key = { campaign, id }
      const row = await db
        .selectFrom('applications')
        .select(['hash', 'name'])
        .where((each) => each.and(key))
        .executeTakeFirst()
      if (!row) return 'unknown'
      const { hash, name } = row
      const [before] = await read(db, 'applications.hash', hash)
      if (before?.status === 'seated' || before?.status === 'lapsed') return 'seated'
      if (verdict.status === 'accepted' && (await isTaken(db, campaign, verdict.seat, hash))) return 'taken'

      await db.deleteFrom('links').where('hash', '=', hash).execute()
      if (verdict.status === 'accepted') {
        await new Links(db, this.#peers).revoke(campaign, verdict.seat)
        await db.insertInto('links').values({ campaign, seat: verdict.seat, hash, used_at: null }).execute()
        await new SeatHolders(db).name(campaign, verdict.seat, name)
      }
      await db
        .updateTable('applications')
        .set({ ...verdict, decided_at: at })
        .where((each) => each.and(key))
        .execute()
      return undefined
    })
  }

  /** Erases it. A seat that was promised to it is vacant again, and one that it has taken stays taken. */
  remove(campaign: string, id: string): Promise<void> {
    return this.#inTurn(campaign, async (db) => {
      const row = await db
        .deleteFrom('applications')
        .where((each) => each.and({ campaign, id }))
        .returning('hash')
        .executeTakeFirst()
      if (row) await db.deleteFrom('links').where('hash', '=', row.hash).where('used_at', 'is', null).execute()
    })
  }

  /** A write to the page's row makes one campaign's transactions take turns, whichever servers they come from. */
  #inTurn<T>(campaign: string, work: (db: Database) => Promise<T>): Promise<T> {
    return this.#db.transaction().execute(async (db) => {
      await db
        .updateTable('pages')
        .set((page) => ({ revision: page.ref('revision') }))
        .where('campaign', '=', campaign)
        .execute()
      return work(db)
    })
  }
}

async function read(
  db: Database,
  column: 'applications.campaign' | 'applications.hash',
  value: string,
): Promise<StoredApplication[]> {
  const rows = await db
    .selectFrom('applications')
    .leftJoin('links', 'links.hash', 'applications.hash')
    .select(['applications.campaign', 'id', 'applications.seat', 'name', 'contact', 'text', 'reply', 'status'])
    .select(['sent_at as sentAt', 'links.hash as link', 'used_at'])
    .where(column, '=', value)
    .orderBy('number')
    .execute()
  return rows.map(({ link, used_at, status, ...application }) => ({
    ...application,
    status: status !== 'accepted' ? status : link === null ? 'lapsed' : used_at === null ? status : 'seated',
  }))
}

/** Whether the seat's link is in use, or is another applicant's. */
async function isTaken(db: Database, campaign: string, seat: Viewer, own: string): Promise<boolean> {
  const held = (await new SeatHolders(db).holders(campaign)).get(seat)
  return held !== undefined && held.link !== own && (held.used || held.promised)
}
