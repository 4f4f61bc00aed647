import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { HAS_POSTGRES, usePostgres } from '../postgres.ts'
import { leyline, ServerProcess } from '../server-process.ts'

const postgres = usePostgres()
const FORGE = { do: 'forge-ley-line', path: ['Abbatuor', 'Duerlin'] }

test.skipIf(!HAS_POSTGRES)(
  'a campaign moves from SQLite to PostgreSQL, and plays on with its links and dice',
  async () => {
    const [from, to] = [new ServerProcess(), new ServerProcess()]
    onTestFinished(() => Promise.all([from.dispose(), to.dispose()]))
    to.db = postgres().newDatabase()
    await from.start()
    const { campaign, tokens } = from.found('cases/scenarios/southern-coast.yaml')
    const seat = (server, token) => server.api(token).campaign(campaign)
    await seat(from, tokens.referee).command({ type: 'resolve', turn: 1, phase: 'round-1' })
    await seat(from, tokens.regents.rogr).command({ type: 'orders', turn: 1, phase: 'round-2', orders: [FORGE] })

    const [whole, cut] = [join(from.folder, 'whole.jsonl'), join(from.folder, 'cut.jsonl')]
    const { stdout: file } = leyline('export', campaign, '--db', from.db)
    writeFileSync(whole, file)
    writeFileSync(cut, file.slice(0, -200))
    expect(leyline('restore', cut, '--db', to.db)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/cut short/),
    })
    expect(leyline('restore', whole, '--db', to.db)).toMatchObject({ status: 0, stderr: '' })

    await to.start()
    for (const server of [from, to])
      await seat(server, tokens.referee).command({ type: 'resolve', turn: 1, phase: 'round-2' })
    for (const token of [tokens.referee, tokens.spectator, tokens.regents.rogr])
      expect(await seat(to, token).events()).toEqual(await seat(from, token).events())
    const { events } = await seat(to, tokens.regents.rogr).events()
    expect(events).toContainEqual(expect.objectContaining({ type: 'order-resolved', kind: 'forge-ley-line' }))
    expect(leyline('verify', campaign, '--db', to.db)).toMatchObject({ status: 0, stderr: '' })
  },
)
