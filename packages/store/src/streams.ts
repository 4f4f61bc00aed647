import { setImmediate } from 'node:timers/promises'
import type { Audience } from '@leyline/events'
import { maySee, seesAll, SPECTATOR, type Viewer } from '@leyline/rules/kernel'
import { Marks } from './log/marks.ts'
import { LAST_SEQ, LogReader, type AudienceTest, type Listed, type PageSize } from './log/reading.ts'
import { upgradeBody, type Placed, type Written } from './record.ts'
import { inBatches, type Database } from './schema.ts'
import { lengthAt } from './stream-lengths.ts'

export interface StoredPage {
  readonly events: readonly Placed[]
  readonly more: boolean
}

/** A few audiences come again and again, so each is parsed once. */
function seenBy(viewer: Viewer): AudienceTest {
  const known = new Map<string, boolean>()
  return (audience) => {
    const isSeen = known.get(audience) ?? maySee(viewer, JSON.parse(audience) as Audience)
    known.set(audience, isSeen)
    return isSeen
  }
}

/** The reading end of the log. A page holds only one viewer's stream, and costs the same at any age. */
export class Streams {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  async page(campaign: string, viewer: Viewer, after: number, size: PageSize): Promise<StoredPage> {
    const reader = new LogReader(this.#db, campaign)
    const source = seesAll(viewer)
      ? reader.list(after, after + size.pageEvents + 1)
      : streamAfter(reader, new Marks(this.#db, campaign), viewer, after)
    const { events, more } = await reader.page(source, size)
    return {
      events: events.map(({ seq, format, body }, index) => ({
        n: after + index + 1,
        seq,
        body: upgradeBody(format, body),
      })),
      more,
    }
  }

  /** The JSON of the events at some places of the log, which a viewer's own stream has given. */
  async bodiesAt(campaign: string, seqs: readonly number[]): Promise<Map<number, string>> {
    const bodies = new Map<number, string>()
    for (const some of inBatches(seqs))
      for (const { seq, format, body } of await new LogReader(this.#db, campaign).at(some))
        bodies.set(seq, upgradeBody(format, body))
    return bodies
  }

  /** The next `limit` entries of the whole log, for a server to catch up with what another has stored. */
  async entries(campaign: string, after: number, limit: number): Promise<Written[]> {
    const events = await new LogReader(this.#db, campaign).read(after, after + limit)
    return events.map(({ format, audience, body }) => ({
      audience: JSON.parse(audience) as Audience,
      body: upgradeBody(format, body),
    }))
  }

  /** How many public events were stored by a time. Those that founded the campaign count at any time. */
  async publicLengthAt(campaign: string, time: number): Promise<number> {
    const founding = this.#db.selectFrom('events').select('at').where('campaign', '=', campaign).where('seq', '=', 1)
    const last = await this.#db
      .selectFrom('events')
      .select('seq')
      .where('campaign', '=', campaign)
      .where((row) => row.or([row('at', '<=', new Date(time).toISOString()), row('at', '=', founding)]))
      .orderBy('seq', 'desc')
      .limit(1)
      .executeTakeFirst()
    return (await new Marks(this.#db, campaign).lengthsAt(last?.seq ?? 0)).lengthFor(SPECTATOR)
  }
}

async function* streamAfter(reader: LogReader, marks: Marks, viewer: Viewer, after: number): AsyncGenerator<Listed[]> {
  let last = await marks.lastWithin(viewer, after)
  let n = lengthAt(last, viewer)
  const isSeen = seenBy(viewer)
  const isWanted: AudienceTest = (audience) => isSeen(audience) && ++n > after
  for await (const mark of marks.after(last.seq)) {
    // The stretch up to a mark is read only as far as the viewer's last event in it.
    const length = lengthAt(mark, viewer)
    if (n < length) {
      for await (const some of reader.list(last.seq, mark.seq, isWanted)) {
        yield some
        if (n === length) break
      }
      await setImmediate()
    }
    last = mark
  }
  yield* reader.list(last.seq, LAST_SEQ, isWanted)
}
