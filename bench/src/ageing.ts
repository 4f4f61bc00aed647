import { setTimeout } from 'node:timers/promises'
import { History, LiveCampaign, ServerApi, type CampaignApi } from '@leyline/client'
import { joinLink, type SeenEvent } from '@leyline/protocol'
import { REFEREE } from '@leyline/rules/kernel'
import { openStep, replay } from '@leyline/turn'
import { chromium } from '@playwright/test'
import { findChromium } from '../../scripts/browsers.mjs'
import { atMost, median, timeOf, type TargetRow } from './figures.ts'
import { newFile, Server } from './server.ts'
import { foundIn, worldOf, type StoredCampaign } from './worlds.ts'

const REPEATS = 7
const setup = worldOf(40, 'builder')
const PLAYER = setup.regents[0]?.id ?? ''

type Pair = readonly [old: StoredCampaign, young: StoredCampaign]

function apiOf({ origin }: Server, { id, tokens }: StoredCampaign): CampaignApi {
  return new ServerApi({ origin, token: tokens.get(REFEREE) }).campaign(id)
}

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

/** Times both campaigns again and again, each of them first in turn. */
async function compare(
  [old, young]: Pair,
  time: (campaign: StoredCampaign) => Promise<number>,
): Promise<[number, number]> {
  const times = new Map<StoredCampaign, number[]>([
    [old, []],
    [young, []],
  ])
  for (let repeat = 0; repeat < REPEATS; repeat++)
    for (const campaign of repeat % 2 ? [old, young] : [young, old]) times.get(campaign)?.push(await time(campaign))
  return [median(times.get(old) ?? []), median(times.get(young) ?? [])]
}

/** A server that has just started, and has opened one other campaign. */
function openOnServer(db: string, pair: Pair, other: StoredCampaign): Promise<[number, number]> {
  return compare(pair, async (campaign) => {
    const server = await Server.leyline(db)
    await apiOf(server, other).summary()
    const start = performance.now()
    await apiOf(server, campaign).summary()
    const time = performance.now() - start
    await server.stop()
    return time
  })
}

/** Runs in the page. */
function noteWhenDrawn(): void {
  const look = (): void => {
    if (document.querySelector('[data-province]')) document.documentElement.dataset.drawn = `${Date.now()}`
    else requestAnimationFrame(look)
  }
  look()
}

/** From following a player's link, with nothing cached, until the map is drawn. */
async function openInBrowser(db: string, pair: Pair): Promise<[number, number]> {
  const server = await Server.leyline(db)
  const browser = await chromium.launch({ executablePath: findChromium() })
  const times = await compare(pair, async ({ tokens }) => {
    const page = await browser.newPage()
    await page.addInitScript(noteWhenDrawn)
    const start = Date.now()
    await page.goto(joinLink(server.origin, tokens.get(PLAYER) ?? ''))
    const time = Number(await page.locator('html[data-drawn]').getAttribute('data-drawn')) - start
    await page.close()
    return time
  })
  await browser.close()
  await server.stop()
  return times
}

function replaying(log: readonly SeenEvent[]): TargetRow[] {
  const text = JSON.stringify(log)
  const runs = Array.from({ length: REPEATS }, () => {
    let events: SeenEvent[] = []
    const parse = timeOf(() => (events = JSON.parse(text) as SeenEvent[]))
    return { parse, fold: timeOf(() => replay(events)) }
  })
  const [fold, parse] = [median(runs.map(({ fold }) => fold)), median(runs.map(({ parse }) => parse))]
  const history = new History()
  history.append(log)
  const jumps = Array.from({ length: 101 }, (_, part) =>
    timeOf(() => history.gameAt(Math.floor((log.length * part) / 100))),
  )
  return [
    atMost(`Folding ${log.length.toLocaleString('en')} events`, [fold, parse], ' ms', 2, '`JSON.parse` of them'),
    atMost('The slowest jump to a moment', [Math.max(...jumps), fold], ' ms', 0.05, 'a full replay'),
  ]
}

export async function ageing(): Promise<TargetRow[]> {
  const db = newFile()
  const [[old], [young], [other]] = [await foundIn(db, setup), await foundIn(db, setup), await foundIn(db, setup)]
  const server = await Server.leyline(db)
  const log = await playTo(100, apiOf(server, old))
  for (const campaign of [young, other]) await playTo(10, apiOf(server, campaign))
  await server.stop()
  return [
    atMost('Opening at turn 100, on the server', await openOnServer(db, [old, young], other), ' ms', 1.5, 'turn 10'),
    atMost('Opening at turn 100, in the browser', await openInBrowser(db, [old, young]), ' ms', 1.5, 'turn 10'),
    ...replaying(log),
  ]
}
