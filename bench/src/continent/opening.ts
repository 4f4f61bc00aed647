import { setTimeout } from 'node:timers/promises'
import { joinLink } from '@leyline/protocol'
import { REFEREE } from '@leyline/rules/kernel'
import { chromium, type BrowserContext } from '@playwright/test'
import { findChromium } from '../../../scripts/browsers.mjs'
import { alternate, atMost, type TargetRow } from '../figures.ts'
import { Server } from '../server.ts'
import { continents, copyOf } from './world.ts'

const REPEATS = 3
/** A page has all that it wants once nothing has arrived for this long. */
const QUIET_MS = 3000

interface Visit {
  readonly milliseconds: number
  readonly kilobytes: number
  /** Of the script's heap, after a collection. */
  readonly megabytes: number
}

/** Runs in the page. */
function noteWhenDrawn(): void {
  const look = (): void => {
    if (document.querySelector('.board svg path')) document.documentElement.dataset.drawn = `${Date.now()}`
    else requestAnimationFrame(look)
  }
  look()
}

/** The time runs from following the link until the map is drawn. The bytes are all that arrive, code and frames included. */
async function visit(context: BrowserContext, link: string): Promise<Visit> {
  const page = await context.newPage()
  const tools = await context.newCDPSession(page)
  let [bytes, heardAt] = [0, Date.now()]
  const count = (more: number): void => void ([bytes, heardAt] = [bytes + more, Date.now()])
  tools.on('Network.loadingFinished', ({ encodedDataLength }) => count(encodedDataLength))
  tools.on('Network.webSocketFrameReceived', ({ response }) => count(Buffer.byteLength(response.payloadData)))
  await tools.send('Network.enable')
  await page.addInitScript(noteWhenDrawn)
  const start = Date.now()
  await page.goto(link)
  const milliseconds = Number(await page.locator('html[data-drawn]').getAttribute('data-drawn')) - start
  do await setTimeout(QUIET_MS)
  while (Date.now() - heardAt < QUIET_MS)
  await tools.send('HeapProfiler.collectGarbage')
  const { usedSize } = await tools.send('Runtime.getHeapUsage')
  await page.close()
  return { milliseconds, kilobytes: bytes / 1000, megabytes: usedSize / 2 ** 20 }
}

export async function opening(): Promise<TargetRow[]> {
  const [old, young] = await continents()
  const serve = async (age: typeof old): Promise<Server> => Server.leyline(copyOf(age).db)
  const servers = [await serve(old), await serve(young)] as const
  const browser = await chromium.launch({ executablePath: findChromium() })
  const rows: TargetRow[] = []
  for (const [who, seat = ''] of [
    ['A player', old.people[0]],
    ['The referee', REFEREE],
  ]) {
    const medians = await alternate(servers, REPEATS, async ({ origin }) => {
      const [context, link] = [await browser.newContext(), joinLink(origin, old.tokens.get(seat) ?? '')]
      const visits = { first: await visit(context, link), again: await visit(context, link) }
      await context.close()
      return visits
    })
    const [[first], [again]] = [medians(({ first }) => first.kilobytes), medians(({ again }) => again.kilobytes)]
    rows.push(
      atMost(
        `${who} opens turn 100: time`,
        medians(({ first }) => first.milliseconds),
        ' ms',
        1.5,
        'turn 10',
      ),
      atMost(
        `${who} opens turn 100: bytes`,
        medians(({ first }) => first.kilobytes),
        ' KB',
        1.5,
        'turn 10',
      ),
      atMost(
        `${who} opens turn 100: memory`,
        medians(({ first }) => first.megabytes),
        ' MB',
        1.5,
        'turn 10',
      ),
      atMost(`${who} comes back`, [again, first], ' KB', 0.1, 'the first visit'),
    )
  }
  await browser.close()
  for (const server of servers) await server.stop()
  return rows
}
