import { setTimeout } from 'node:timers/promises'
import { ServerApi } from '@leyline/client'
import { REFEREE } from '@leyline/rules/kernel'
import { atMost, show, type TargetRow } from './figures.ts'
import { newFile, Server } from './server.ts'
import { foundIn, worldOf } from './worlds.ts'

/** V8 gives freed memory back only once it has been idle for a while. */
const REST_MS = 20_000

/** Each campaign is opened once, and then left alone. */
async function megabytesWith(campaigns: number): Promise<number> {
  const db = newFile()
  const founded = await foundIn(db, worldOf(60), campaigns)
  const server = await Server.leyline(db)
  for (const { id, tokens } of founded)
    await new ServerApi({ origin: server.origin, token: tokens.get(REFEREE) }).campaign(id).summary()
  console.log(`Just after opening ${show(campaigns)} campaigns: ${show((await server.usage()).megabytes, ' MB')}`)
  await setTimeout(REST_MS)
  const { megabytes } = await server.usage()
  await server.stop()
  return megabytes
}

export async function idling(): Promise<TargetRow[]> {
  return [
    atMost(
      'Memory with 1,000 idle campaigns',
      [await megabytesWith(1000), await megabytesWith(10)],
      ' MB',
      2,
      '10 of them',
    ),
  ]
}
