import { CampaignWorld } from '@leyline/campaign'
import { EVENT_FORMAT, type Entry } from '@leyline/events'
import { makeUpOutage } from '@leyline/rules/clock'
import { draftOutcome } from '@leyline/rules/desk'
import { keyedDice } from '@leyline/rules/dice'
import { sealComingDice } from '@leyline/rules/turn'
import { resealStage } from '@leyline/scenes'
import { newSecret, upgradeRow, write, type Store } from '@leyline/store'
import { alarmAt, NEW_GAME, openStep, replay, type Game } from '@leyline/turn'
import { isoTime } from './export.ts'
import type { ExportHeader } from './format.ts'
import type { ExportFile } from './read.ts'
import { playRow } from './replay.ts'

/** As in a fork, but the step stays as it was, with its deadline and whoever is ready. */
function sealNewDice(world: CampaignWorld, game: Game): void {
  world.announce({ type: 'campaign-forked', name: world.state.name, epoch: world.state.epoch + 1, restored: true })
  const open = openStep(game)
  if (!open) return
  sealComingDice(world)
  resealStage(world)
  if (open.step === 'review') draftOutcome(world)
}

/** What follows the file's log: new dice if it came without them, and the time that players could not use. */
function resume(game: Game, header: ExportHeader, secret: string, at: number): readonly Entry[] {
  const world = new CampaignWorld(game.state, keyedDice(secret), at)
  if (header.secret === null) sealNewDice(world, game)
  for (const outage of [...header.outages, { from: header.stoppedAt, to: isoTime(at) }]) {
    const [from, to] = [Date.parse(outage.from), Date.parse(outage.to)]
    if (from < to) makeUpOutage(world, from, to)
  }
  return world.entries
}

/** Stores an exported campaign whole, or throws and stores nothing. Returns the length of the file's log. */
export async function restoreCampaign({ backups }: Store, { header, rows }: ExportFile, at: number): Promise<number> {
  const secret = header.secret ?? newSecret()
  let length = 0
  // Its deadline is given back all the time until now, so it counts as archived from now.
  const archival = header.archivedAt && { archivedAt: isoTime(at) }
  await backups.copyIn({ ...header, ...archival, secret }, async (writer) => {
    let game = NEW_GAME
    for await (const written of rows) {
      const row = written.row === 'event' ? upgradeRow(written) : written
      if (row.row === 'event') {
        if (row.seq !== ++length) throw new Error(`The file was altered: event ${length} is not in its place`)
        game = playRow(game, row).game
      }
      await writer.add(row)
    }
    if (!openStep(game) && game.position.value !== 'ended') throw new Error('The file’s log stops short of a step')

    const entries = resume(game, header, secret, at)
    for (const [index, entry] of entries.entries())
      await writer.add({
        row: 'event',
        seq: length + index + 1,
        format: EVENT_FORMAT,
        at: isoTime(at),
        ...write(entry),
      })
    const events = entries.map(({ event }) => event)
    return alarmAt(replay(events, game))
  })
  return length
}
