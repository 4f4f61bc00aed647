import type { Database } from './schema.ts'

/** A time in which no server was running, or a campaign was archived. Times here are milliseconds since 1970. */
export interface Outage {
  readonly from: number
  readonly to: number
}

/** In order, with those that overlap made one, so that no time is given back twice or passed over. */
function joined(outages: readonly Outage[]): Outage[] {
  const result: Outage[] = []
  for (const { from, to } of outages.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1)
    if (last && from <= last.to) result[result.length - 1] = { from: last.from, to: Math.max(last.to, to) }
    else result.push({ from, to })
  }
  return result
}

/** Says when a campaign next needs the clock, inside the transaction that made it so. */
export async function setAlarm(db: Database, campaign: string, at: number | null): Promise<void> {
  if (at === null) await db.deleteFrom('alarms').where('campaign', '=', campaign).execute()
  else {
    const insert = db.insertInto('alarms').values({ campaign, at })
    await insert.onConflict((conflict) => conflict.column('campaign').doUpdateSet({ at })).execute()
  }
}

/** Alarms, so that no campaign need be in memory for its deadline to fire, and the heartbeat that all servers share. */
export class AlarmSchedule {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  /** Notes that a server is alive. If none was for longer than `longestGap`, it records that outage and returns true. */
  beat(now: number, longestGap: number): Promise<boolean> {
    return this.#db.transaction().execute(async (transaction) => {
      const { at: last } = await transaction.selectFrom('heartbeat').select('at').executeTakeFirstOrThrow()
      if (now <= last) return false
      // Of several servers that come back together, one alone finds the old beat still there.
      const { numUpdatedRows } = await transaction
        .updateTable('heartbeat')
        .set({ at: now })
        .where('at', '=', last)
        .executeTakeFirst()
      const isOutage = now - last > longestGap
      if (isOutage && Number(numUpdatedRows) > 0)
        await transaction.insertInto('outages').values({ began: last, ended: now }).execute()
      return isOutage
    })
  }

  /** The campaigns whose alarms have gone off, the most overdue first. Those that are archived sleep on. */
  async due(now: number): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('alarms')
      .select('campaign')
      .where('at', '<=', now)
      .where('campaign', 'not in', this.#db.selectFrom('archived_campaigns').select('campaign'))
      .orderBy('at')
      .execute()
    return rows.map(({ campaign }) => campaign)
  }

  /** The servers' outages, and those of one campaign if it is named. */
  async outagesAfter(time: number, campaign = ''): Promise<Outage[]> {
    const span = ['began as from', 'ended as to'] as const
    const own = this.#db.selectFrom('campaign_outages').select(span).where('campaign', '=', campaign)
    const shared = this.#db.selectFrom('outages').select(span)
    return joined(
      await shared
        .where('ended', '>', time)
        .unionAll(own.where('ended', '>', time))
        .execute(),
    )
  }
}
