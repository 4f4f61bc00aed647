import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { leyline } from '../server-process.ts'

const COAST = resolve('cases/scenarios/southern-coast.yaml')
const folder = mkdtempSync(join(tmpdir(), 'leyline-cli-'))
afterAll(() => rmSync(folder, { recursive: true }))

function file(name, content) {
  if (content !== undefined) writeFileSync(join(folder, name), content)
  return join(folder, name)
}

test('new prints a link for each seat, or the tokens as JSON', () => {
  expect(leyline('new', COAST, '--db', file('new.db')).stdout.match(/\/join#[\w-]{43}$/gm)).toHaveLength(7)
  const token = expect.stringMatching(/^[\w-]{43}$/)
  expect(JSON.parse(leyline('new', COAST, '--db', file('new.db'), '--json').stdout)).toEqual({
    campaign: expect.any(String),
    tokens: { referee: token, spectator: token, regents: expect.objectContaining({ rogr: token }), characters: {} },
  })
})

test('play prints a line for each show, and says what differs', () => {
  const script = (rp) =>
    file(
      'script.json',
      JSON.stringify({
        scenario: [COAST],
        steps: [{ show: 'rogr', expect: { regents: { rogr: { rp } } } }, { show: 'spectator' }],
      }),
    )
  const passed = leyline('play', script(20))
  expect(passed).toMatchObject({ status: 0, stderr: '' })
  expect(
    passed.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ turn: 1 }, { turn: 1 }])
  expect(leyline('play', script(21))).toMatchObject({ status: 1, stderr: expect.stringMatching(/rp.*21/) })
})

test('import writes a scenario that new accepts', () => {
  const table = file('realm.csv', 'Province,Level,Magic,Ruler\nMere,3,2,Ash\nFell,1,4,Birch\n')
  const printed = JSON.parse(leyline('import', table).stdout)
  expect(Object.keys(printed.provinces).sort()).toEqual(['Fell', 'Mere'])
  expect(leyline('import', table, '--out', file('realm.json'))).toMatchObject({ status: 0, stdout: '' })
  expect(JSON.parse(readFileSync(file('realm.json'), 'utf8'))).toEqual(printed)
  leyline('import', table, '--out', file('realm.yaml'))
  expect(leyline('new', file('realm.yaml'), '--db', file('realm.db')).status).toBe(0)
})

test('import is told what a column holds, as its refusal suggests', () => {
  const table = file('hundreds.csv', 'Hundred,Level,Glimmer\nMere,3,2\n')
  expect(leyline('import', table)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--column "Hundred=province"'),
  })
  const { stdout } = leyline('import', table, '--column', 'Hundred=province', '--column', 'glimmer=Magic')
  expect(JSON.parse(stdout).provinces).toMatchObject({ Mere: { level: 3, magic: 2 } })
  expect(leyline('import', table, '--column', 'Hundred=shape').stderr).toMatch(
    /A column holds none, or one of: .*province/,
  )
})

test.each([
  [/missing\.yaml: no such file/, 'new', file('missing.yaml'), '--db', file('never.db')],
  [/broken\.yaml/, 'new', file('broken.yaml', 'a: ['), '--db', file('never.db')],
  [/notes\.txt.*not a database/, 'new', COAST, '--db', file('notes.txt', 'Not a database at all.')],
  [/missing\.yaml/, 'play', file('missing.yaml')],
  [/empty\.csv/, 'import', file('empty.csv', '')],
  [/whole number/, 'serve', '--port', 'eighty', '--db', file('never.db')],
  [/unknown command/, 'conjure'],
])('a failure says %s on standard error, with no stack trace', (reason, ...args) => {
  const { status, stdout, stderr } = leyline(...args)
  expect({ status, stdout, stderr }).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(reason) })
  expect(stderr).not.toMatch(/^\s+at /m)
  expect(existsSync(file('never.db'))).toBe(false)
})

test('delete erases a campaign only when told --yes', () => {
  const db = ['--db', file('delete.db')]
  const { campaign } = JSON.parse(leyline('new', COAST, ...db, '--json').stdout)
  expect(leyline('delete', campaign, ...db)).toMatchObject({ status: 1, stderr: expect.stringContaining('add --yes') })
  expect(leyline('list', ...db).stdout).toContain(campaign)
  expect(leyline('delete', campaign, ...db, '--yes').status).toBe(0)
  expect(leyline('list', ...db).stdout).toBe('')
})

test('a fault in a scenario is a sentence', () => {
  const scenario = file('sunk.json', JSON.stringify({ provinces: { Mere: { level: -1 } } }))
  expect(leyline('new', scenario, '--db', file('new.db')).stderr).toContain('Mere › level: This must be 0 or more.')
})
