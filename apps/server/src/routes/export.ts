import { createReadStream } from 'node:fs'
import { appendFile, mkdtemp, rm, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { finished, Readable } from 'node:stream'
import type { HttpBindings } from '@hono/node-server'
import { seatQuerySchema } from '@leyline/protocol'
import { REFEREE } from '@leyline/rules/kernel'
import { exportCampaign } from '../backup/export.ts'
import { actorOf } from '../campaign/seats.ts'
import { rejectIf, Rejection } from '../errors.ts'
import { seated } from '../http/callers.ts'
import { route, type Route } from '../http/route.ts'

const JSON_LINES = 'application/jsonl'

export const exportRoute: Route = route({
  method: 'get',
  path: '/api/campaigns/:id/export',
  summary: 'For the referee: the whole campaign, but for the secret behind its dice, as a file to restore from',
  admit: seated,
  query: seatQuerySchema,
  answer: { status: 200, types: [JSON_LINES] },
  async handle({ c, services: { store, throttle, log, now }, caller: { campaign, seat, seesAll } }) {
    if (actorOf(seat) !== REFEREE)
      throw new Rejection('forbidden', 'Only a referee may export a campaign, since an export holds all its secrets.')
    if (!seesAll && !campaign.game.state.archiveOpen)
      throw new Rejection('forbidden', 'With no referee, nobody may export a campaign until its archive is open.')
    rejectIf(throttle.copy(campaign, seat))

    // It goes by way of a file, so that a slow download keeps no transaction open.
    const folder = await mkdtemp(join(tmpdir(), 'leyline-export-'))
    const path = join(folder, 'export.jsonl')
    let file: Readable | undefined
    try {
      await exportCampaign(store, campaign.record, {
        reader: 'referee',
        at: now(),
        write: (text) => appendFile(path, text),
      })
      const { size } = await stat(path)
      file = createReadStream(path)
      return c.body(Readable.toWeb(file) as ReadableStream, 200, {
        'content-type': JSON_LINES,
        'content-length': String(size),
        'content-disposition': `attachment; filename="leyline-${campaign.record.id}.jsonl"`,
      })
    } finally {
      finished((c.env as HttpBindings).outgoing, () => {
        file?.destroy()
        rm(folder, { recursive: true }).catch((err: unknown) => log.warn({ err }, 'an export’s file was left behind'))
      })
    }
  },
})
