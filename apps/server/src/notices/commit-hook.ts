import type { State } from '@leyline/campaign'
import type { Viewer } from '@leyline/rules/kernel'
import { enqueue } from '@leyline/store'
import { NoticeComposer, isNotable } from '@leyline/turn'
import type { CommitHook } from '../campaign/commit-hook.ts'
import { seatName, viewerOf } from '../campaign/seats.ts'
import { publicAddress } from '../http/addresses.ts'
import type { StoredNotice } from './transport.ts'
import { fit } from './wording.ts'

/** A long letter is read in the page. */
const LINE = { most: 1500, escape: (character: string): string => character }

/** Whom a notice is for, and where they can act on it. */
export function addressee(
  campaign: string,
  state: State,
  seat: Viewer,
  publicUrl: URL | undefined,
): Pick<StoredNotice, 'campaignName' | 'seatName' | 'url'> {
  const path = `/c/${campaign}/${encodeURIComponent(seat)}`
  const url = publicUrl ? publicAddress(publicUrl, path) : null
  return { campaignName: state.name, seatName: seatName(state, seat), url }
}

/** Puts each commit's notices in the outbox, in the same transaction as its events. */
export function noticeHook(now: () => number, publicUrl: URL | undefined): CommitHook {
  return ({ record, after, entries }) => {
    if (!entries.some(isNotable)) return undefined
    let composer: NoticeComposer | undefined
    return (transaction) =>
      enqueue(transaction, record.id, now(), ({ seat, occasions }) =>
        (composer ??= new NoticeComposer(entries, after))
          .for(viewerOf(after.state, seat))
          .filter(({ occasion }) => occasions.includes(occasion))
          .map((notice) => ({ ...notice, lines: notice.lines.map((line) => fit(line, LINE)) }))
          .map((notice) => JSON.stringify({ ...notice, ...addressee(record.id, after.state, seat, publicUrl) })),
      )
  }
}
