import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { thaw, thawJson } from '../releases/frozen.ts'
import { ServerProcess } from '../server-process.ts'
import { EditedCopy, ROOT } from './edited-copy.ts'
import { test as base, expect } from './fixture.ts'
import { Player } from './player.ts'

// Follows "Adding an attribute" in docs/contributing.md on a copy of the project, and then uses what that builds.

const [, PAGE] = readFileSync(join(ROOT, 'docs/contributing.md'), 'utf8').split('\n## Adding an attribute\n')
const STEP = /^Add this to [^`]*`(?<name>\w+)` in `(?<file>[^`]+)`.*:\n\n```ts\n(?<entry>[^]*?)```/gm
const EXAMPLES = PAGE.split('\n### ')
  .map((section) => [...section.matchAll(STEP)].map(({ groups }) => groups))
  .filter((steps) => steps.length > 0)

const test = base.extend({
  copy: [
    async ({ browserName: _ }, use) => {
      const copy = new EditedCopy()
      try {
        for (const { file, name, entry } of EXAMPLES.flat()) copy.append(file, name, entry)
        copy.edit('packages/events/src/steps.ts', (text) =>
          /import .*\badding\b/.test(text) ? text : `import { adding } from './step.ts'\n${text}`,
        )
        copy.build()
        await use(copy)
      } finally {
        copy.dispose()
      }
    },
    { scope: 'worker', timeout: 600_000 },
  ],

  /** It starts on a database that release 0.1.0 wrote. */
  server: async ({ copy }, use) => {
    const server = new ServerProcess(copy.program)
    try {
      writeFileSync(server.db, thaw('0.1.0', 'sqlite.db'))
      await use(await server.start())
    } finally {
      await server.dispose()
    }
  },
})

const { host, campaigns } = thawJson('0.1.0', 'contents.json')['sqlite.db']

const TABLES = {
  'provinces.csv': 'Province,Level,Port,Ruler,Borders\nAsh,4,,earl,Bay\nBay,3,2,earl,\n',
  'regents.csv': 'Id,Name,Bloodline,Temper,Patron\nearl,The Earl,12,FIERY,Salt Bank\nreeve,The Reeve,10,,\n',
}

async function downloads(page, button, count) {
  const files = []
  page.on('download', (file) => files.push(file))
  await page.getByRole('button', { name: button, exact: true }).click()
  await expect.poll(() => files.length).toBe(count)
  return (await Promise.all(files.map(async (file) => readFileSync(await file.path(), 'utf8')))).join('\n')
}

test('each example edits three files, and the types still check', ({ copy }) => {
  test.slow()
  expect(EXAMPLES.map((steps) => new Set(steps.map(({ file }) => file)).size)).toEqual([3, 3, 3])
  expect(copy.run('apps/server', 'tsc')).toBe('')
  expect(copy.run('apps/web', 'svelte-check', '--output', 'machine')).toContain(' 0 ERRORS')
})

test('the page’s script passes: a scenario sets them, rulings change them, and summaries have them', ({ copy }) => {
  writeFileSync(join(copy.folder, 'cases/attributes.yaml'), PAGE.split('```yaml\n')[1].split('```')[0])
  const shown = copy.run('.', 'node', copy.program, 'play', 'cases/attributes.yaml').trim().split('\n')
  expect(shown.map((summary) => summary.includes('The Salt Bank'))).toEqual([true, false])
})

test('campaigns that release 0.1.0 stored open with the defaults', async ({ server }) => {
  const valuesOf = (owners, key) => Object.values(owners).map((owner) => owner[key])
  const summaries = await Promise.all(
    campaigns.map(({ id, links }) => server.api(links.referee).campaign(id).summary()),
  )
  expect(new Set(summaries.flatMap(({ provinces }) => valuesOf(provinces, 'harbour')))).toEqual(new Set([0]))
  expect(new Set(summaries.flatMap(({ regents }) => valuesOf(regents, 'temper')))).toEqual(new Set(['even']))
  expect(new Set(summaries.flatMap(({ regents }) => valuesOf(regents, 'patron')))).toEqual(new Set([null]))
})

test('tables set them, the editor changes them, players see them, and exports give them back', async ({ visit }) => {
  const editor = new Player(await visit(host))
  await editor.page.locator('a[href="/new"]').first().click()
  await editor.page
    .getByLabel('Drop files here')
    .setInputFiles(Object.entries(TABLES).map(([name, text]) => ({ name, mimeType: '', buffer: Buffer.from(text) })))
  await editor.button('Table').click()
  await expect(editor.field('Harbour of Bay')).toHaveValue('2')
  await editor.button('Open Ash').click()
  await editor.field('Harbour').fill('1')
  await editor.field('Harbour').press('Enter')
  await editor.button('Regents').click()
  await editor.field('Regent').selectOption('The Earl')
  await expect(editor.field('Patron')).toHaveValue('Salt Bank')
  await expect(editor.field('Temper')).toHaveValue('fiery')
  await editor.field('Temper').selectOption('Mild')

  await editor.button('Overview').click()
  const tables = await downloads(editor.page, 'CSV tables', 4)
  expect(tables).toMatch(/,Harbour,Shown as\r\nAsh,.*,1,Ash\r\nBay,.*,2,Bay\r\n/)
  expect(tables).toMatch(/,Temper,Court,Patron\r\nearl,.*,mild,modest,Salt Bank\r\nreeve,.*,even,modest,\r\n/)

  await editor.button('Create the campaign').click()
  const tokenOf = async (seat) => new URL(await editor.field(`Link for ${seat}`).inputValue()).hash.slice(1)
  const referee = new Player(await visit(await tokenOf('Referee')))
  await referee.open('Referee')
  await referee.field('Kind of ruling').selectOption('Change a regent')
  await referee.section('Rulings').getByLabel('Regent').selectOption('The Reeve')
  await referee.section('Rulings').getByLabel('Temper').selectOption('fiery')
  await referee.button('Rule').click()

  const earl = new Player(await visit(await tokenOf('The Earl')))
  await earl.open('Domain')
  await expect(earl.section('The Earl')).toContainText(/Temper\s*Mild\s*Patron\s*Salt Bank/)
  await earl.pick('Bay')
  await expect(earl.section('Province of Bay')).toContainText(/Harbour\s*2/)
  await earl.open('History')
  await expect(earl.sentence('The Reeve now has the temper “fiery” (by the referee’s ruling)')).toBeVisible()
  await earl.open('Realms')
  await expect(earl.section('Standings')).toContainText('temper fiery')
  const scenario = await downloads(earl.page, 'Scenario', 1)
  for (const line of ['harbour: 1', 'harbour: 2', 'temper: fiery', 'patron: Salt Bank'])
    expect(scenario).toContain(line)
})
