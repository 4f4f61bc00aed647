import { eventSchema } from '@leyline/events'
import { describeIssue } from '@leyline/protocol'
import type { Store } from '@leyline/store'
import { alarmAt, NEW_GAME, SNAPSHOT_FORMAT } from '@leyline/turn'
import { DiceCheck } from './dice-check.ts'
import { isoTime } from './export.ts'
import { playRow } from './replay.ts'
import { SnapshotCheck } from './snapshot-check.ts'

export interface Findings {
  readonly events: number
  readonly rolls: number
  /** Checkpoints count among them. */
  readonly snapshots: number
  readonly problems: readonly string[]
}

function alarmName(alarm: number | null): string {
  return alarm === null ? 'none' : isoTime(alarm)
}

/** Checks each event against its schema, and all that is kept beside the log against the log, in one reading. It throws if replay does. */
export async function verifyCampaign(store: Store, id: string): Promise<Findings> {
  const { pages, marks, storedMarks, alarm, snapshots, checkpointed } = await store.backups.inspect(id)
  const dice = new DiceCheck(await store.campaigns.secretOf(id))
  const problems: string[] = []
  const current = snapshots.filter(({ format }) => format === SNAPSHOT_FORMAT).map(({ viewer }) => viewer)
  const checks: SnapshotCheck[] = []
  for (const viewer of new Set([...current, ...checkpointed]))
    checks.push(await SnapshotCheck.open(store, id, viewer, current.includes(viewer)))
  const compared = checks.reduce((sum, { remaining }) => sum + remaining, 0)
  let game = NEW_GAME
  let events = 0
  for await (const page of pages) {
    const playedPage = page.map((row) => {
      const played = playRow(game, row)
      game = played.game
      const { error } = eventSchema.safeParse(played.event)
      if (error) problems.push(`Event ${row.seq} is not a sound ${played.event.type} (${describeIssue(error)})`)
      dice.add(row, played.event, game.state.epoch)
      return { ...row, ...played }
    })
    for (const check of checks) await check.add(playedPage)
    events += page.length
    for (const seq of await marks.wrongIn(page))
      problems.push(`The mark at event ${seq} does not count the streams rightly`)
  }
  if (storedMarks !== marks.expected)
    problems.push(`There are ${storedMarks} marks, where the log calls for ${marks.expected}`)
  if (alarm !== alarmAt(game))
    problems.push(`The alarm is ${alarmName(alarm)}, where the log calls for ${alarmName(alarmAt(game))}`)

  const streamLengths = await store.log.streamLengths(id)
  for (const check of checks) {
    check.finish(streamLengths.lengthFor(check.viewer))
    problems.push(...check.problems)
  }
  const audit = dice.finish()
  return { events, rolls: audit.rolls, snapshots: compared, problems: [...audit.problems, ...problems] }
}
