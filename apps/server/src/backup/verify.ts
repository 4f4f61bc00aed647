import { eventSchema } from '@leyline/events'
import { describeIssue } from '@leyline/protocol'
import type { Store } from '@leyline/store'
import { alarmAt, NEW_GAME, SNAPSHOT_FORMAT } from '@leyline/turn'
import { messageOf } from '../errors.ts'
import { DiceCheck } from './dice-check.ts'
import { isoTime } from './export.ts'
import { playRow } from './replay.ts'
import { checkSnapshot } from './snapshot-check.ts'

export interface Findings {
  readonly events: number
  readonly rolls: number
  readonly snapshots: number
  readonly problems: readonly string[]
}

function alarmName(alarm: number | null): string {
  return alarm === null ? 'none' : isoTime(alarm)
}

/** Checks each event against its schema, and all that is kept beside the log against the log. It throws if replay does. */
export async function verifyCampaign(store: Store, id: string): Promise<Findings> {
  const { pages, index, indexRows, alarm, snapshots } = await store.backups.inspect(id)
  const dice = new DiceCheck(await store.campaigns.secretOf(id))
  const problems: string[] = []
  let game = NEW_GAME
  let events = 0
  for await (const page of pages) {
    for (const row of page) {
      const played = playRow(game, row)
      game = played.game
      const { error } = eventSchema.safeParse(played.event)
      if (error) problems.push(`Event ${row.seq} is not a sound ${played.event.type} (${describeIssue(error)})`)
      dice.add(row, played.event, game.state.epoch)
    }
    events += page.length
    for (const { viewer, n, seq } of await index.wrongIn(page))
      problems.push(`The stream index does not give event ${seq} as number ${n} for ${viewer}`)
  }
  if (indexRows !== index.expected)
    problems.push(`The stream index has ${indexRows} rows, where the log calls for ${index.expected}`)
  if (alarm !== alarmAt(game))
    problems.push(`The alarm is ${alarmName(alarm)}, where the log calls for ${alarmName(alarmAt(game))}`)

  const current = snapshots.filter(({ format }) => format === SNAPSHOT_FORMAT)
  for (const { viewer } of current) {
    const problem = await checkSnapshot(store, id, viewer).catch(
      (error: unknown) => `cannot be checked: ${messageOf(error)}`,
    )
    if (problem) problems.push(`The snapshot for ${viewer} ${problem}`)
  }
  const audit = dice.finish()
  return { events, rolls: audit.rolls, snapshots: current.length, problems: [...audit.problems, ...problems] }
}
