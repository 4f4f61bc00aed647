import { REFEREE } from '@leyline/rules/kernel'
import { enqueue, type Commit } from '@leyline/store'
import type { LoadedCampaign } from '../campaign/loaded-campaign.ts'
import { addressee } from '../notices/commit-hook.ts'
import type { StoredNotice } from '../notices/transport.ts'
import type { Services } from '../services.ts'

/** The writes that send the referee a notice, by each channel of theirs that takes letters. */
export function tellReferee(
  { now, publicUrl }: Services,
  { record, game }: LoadedCampaign,
  headline: string,
  lines: readonly string[],
): NonNullable<Commit['also']> {
  const to = addressee(record.id, game.state, REFEREE, publicUrl)
  const notice: StoredNotice = { occasion: 'letter', headline, lines, deadline: null, ...to }
  return (transaction) =>
    enqueue(transaction, record.id, now(), ({ seat, occasions }) =>
      seat === REFEREE && occasions.includes(notice.occasion) ? [JSON.stringify(notice)] : [],
    )
}
