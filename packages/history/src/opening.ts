import { History } from '@leyline/client/history'
import type { Chapter, SeenEvent } from '@leyline/protocol'
import { fromSnapshot, withGround, type SnapshotGround, type LightSnapshot } from '@leyline/turn'
import { EarlierChapters, fetchCheckpoint, type ChapterSource } from './earlier-chapters.ts'

/** A stream's outline, and the checkpoint at its end if it has one. */
export interface Bearings {
  readonly chapters: readonly Chapter[]
  readonly body?: LightSnapshot | undefined
  readonly ground?: SnapshotGround | undefined
}

/** What an earlier visit fetched. */
export interface Remembered {
  readonly bearings: Bearings
  /** Consecutive events, up to the last that had arrived. */
  readonly events: readonly SeenEvent[]
}

export interface OpenedHistory {
  /** The same object as was remembered, if nothing in it has changed. */
  readonly bearings: Bearings
  /** From the latest checkpoint. A `LiveCampaign` brings it up to date, and notices if the server has another log. */
  readonly history: History
  readonly earlier: EarlierChapters
}

export const NOTHING_REMEMBERED: Remembered = { bearings: { chapters: [] }, events: [] }

async function chaptersAfter(api: ChapterSource, after: number): Promise<Chapter[]> {
  const { chapters, more } = await api.outline(after)
  return [...chapters, ...(more ? await chaptersAfter(api, chapters.at(-1)?.n ?? after) : [])]
}

/** Undefined if the server no longer has the last of those known, as after a restore or an upgrade. */
async function chaptersFollowing(api: ChapterSource, known: Chapter | undefined): Promise<Chapter[] | undefined> {
  const chapters = await chaptersAfter(api, known ? known.n - 1 : 0)
  return !known || chapters.shift()?.seal === known.seal ? chapters : undefined
}

/** Opens a stream at its latest checkpoint, and fetches only what is not remembered. */
export async function openHistory(api: ChapterSource, remembered = NOTHING_REMEMBERED): Promise<OpenedHistory> {
  let { bearings } = remembered
  const known = bearings.chapters.at(-1)
  const added = await chaptersFollowing(api, known)
  if (!added) return openHistory(api)
  const latest = added.at(-1)
  if (latest) {
    const checkpoint = await fetchCheckpoint(
      api,
      latest.n,
      latest.ground === known?.ground ? bearings.ground : undefined,
    )
    bearings = { chapters: [...bearings.chapters, ...added], ...checkpoint }
  }
  const { chapters, body, ground = [] } = bearings
  const { n: start = 0, ground: hash = '' } = chapters.at(-1) ?? {}
  const history = new History(start, body && fromSnapshot(withGround(body, ground)))
  const events = remembered.events.filter(({ n }) => n > start)
  if (events[0]?.n === start + 1) history.append(events)
  return { bearings, history, earlier: new EarlierChapters(chapters, api, new Map([[hash, ground]])) }
}
