import { setTimeout } from 'node:timers/promises'
import { LiveCampaign, type CampaignApi } from '@leyline/client'
import type { SeenEvent } from '@leyline/protocol'
import { openStep, replay } from '@leyline/turn'
import { alternate, atMost, durationOf, median, timeOf, type TargetRow } from './figures.ts'
import { newFile, Server } from './server.ts'
import { apiOf, foundIn, worldOf, type StoredCampaign } from './worlds.ts'

const REPEATS = 7

/** The server's own bots play up to a turn's last round, so its snapshots lie where play has left them. */
async function playTo(turn: number, api: CampaignApi): Promise<readonly SeenEvent[]> {
  const live = new LiveCampaign(api)
  for (;;) {
    while (live.status !== 'live' || !live.history.game.state.waiting.isEmpty()) await setTimeout(1)
    const open = openStep(live.history.game)
    if (!open || (open.turn === turn && open.phase === 'round-3')) break
    await live.send({ type: 'resolve', ...open })
  }
  live.close()
  return live.history.events
}

/** On a server that has just started, and has opened one other campaign. */
async function timeToOpen(db: string, campaign: StoredCampaign, other: StoredCampaign): Promise<number> {
  const server = await Server.leyline(db)
  await apiOf(server, other).summary()
  const time = await durationOf(() => apiOf(server, campaign).summary())
  await server.stop()
  return time
}

function replaying(log: readonly SeenEvent[]): TargetRow {
  const text = JSON.stringify(log)
  const runs = Array.from({ length: REPEATS }, () => {
    let events: SeenEvent[] = []
    const parse = timeOf(() => (events = JSON.parse(text) as SeenEvent[]))
    return { parse, fold: timeOf(() => replay(events)) }
  })
  const [fold, parse] = [median(runs.map(({ fold }) => fold)), median(runs.map(({ parse }) => parse))]
  return atMost(`Folding ${log.length.toLocaleString('en')} events`, [fold, parse], ' ms', 2, '`JSON.parse` of them')
}

export async function ageing(): Promise<TargetRow[]> {
  const [db, setup] = [newFile(), worldOf(40, 'builder')]
  const [[old], [young], [other]] = [await foundIn(db, setup), await foundIn(db, setup), await foundIn(db, setup)]
  const server = await Server.leyline(db)
  const log = await playTo(100, apiOf(server, old))
  for (const campaign of [young, other]) await playTo(10, apiOf(server, campaign))
  await server.stop()
  const times = await alternate([old, young], REPEATS, (campaign) => timeToOpen(db, campaign, other))
  return [
    atMost('Opening 40 provinces at turn 100, on the server', times(Number), ' ms', 1.5, 'turn 10'),
    replaying(log),
  ]
}
