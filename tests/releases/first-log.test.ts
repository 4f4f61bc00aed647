import { createHash } from 'node:crypto'
import { expect, onTestFinished, test } from 'vitest'
import { Campaign } from './campaign.ts'
import { run } from './command-line.ts'
import { thawJson } from './frozen.ts'
import { losses } from './interface/compare.ts'
import { reopen } from './reopen.ts'

const [ID, TOKEN, SECRET] = ['0123456789abcdef', 'the-referees-token', '0.1.0']

const sha256 = (text) => createHash('sha256').update(text).digest('hex')
const linesOf = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('')

/** The log was frozen bare, so this wraps it as 0.1.0 would have exported it. */
function exportOf({ format, log }) {
  const at = new Date(0).toISOString()
  const times = { createdAt: at, exportedAt: at, stoppedAt: at, outages: [] }
  const lines = linesOf([
    { row: 'leyline', format: 1, id: ID, name: log[0].event.name, secret: SECRET, ...times },
    { row: 'link', seat: 'referee', hash: sha256(TOKEN), usedAt: null },
    ...log.map((entry, place) => ({ row: 'event', seq: place + 1, format, at, ...entry })),
  ])
  return lines + linesOf([{ row: 'end', sha256: sha256(lines) }])
}

test('five turns of random play in 0.1.0 come to the same summary for every viewer', async () => {
  const frozen = thawJson('0.1.0', 'log.json')
  const { server } = await reopen('log.jsonl', exportOf(frozen))
  onTestFinished(() => server.dispose())
  expect(await run(server.program, 'verify', ID, '--db', server.db)).toContain('is sound')

  await server.start()
  const campaign = new Campaign(server.origin, ID, { referee: TOKEN })
  for (const [viewer, summary] of Object.entries(frozen.summaries)) {
    // The log stops before its bots have moved, and a server moves them at once.
    for (const regent of Object.values(summary.regents)) if (regent.bot) delete regent.ready
    // Its bots also answer the offers that they were made.
    for (const { treaties = {} } of Object.values(summary.regents))
      for (const [title, status] of Object.entries(treaties)) if (status === 'offered') delete treaties[title]
    const today = await campaign.call('referee', `/summary?as=${encodeURIComponent(viewer)}`)
    expect(losses(summary, today, `${viewer}’s summary`)).toEqual([])
  }
})
