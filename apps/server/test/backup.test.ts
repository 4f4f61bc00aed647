import { createHash } from 'node:crypto'
import { Readable } from 'node:stream'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { HAS_POSTGRES, usePostgres } from '../../../tests/postgres.ts'
import { exportCampaign } from '../src/backup/export.ts'
import { readExport } from '../src/backup/read.ts'
import { restoreCampaign } from '../src/backup/restore.ts'
import { verifyCampaign } from '../src/backup/verify.ts'
import { DAY, HOUR, serveOnClock } from './clocked.ts'
import { campaignOn, FORGE, orders, RESOLVE, say, serve } from './harness.ts'

const postgres = usePostgres()
const SEATS = ['referee', 'spectator', 'rogr', 'maren']
const TABLES = ['campaigns', 'events', 'marks', 'commands', 'links', 'channels', 'map_images', 'alarms']
/** With no occasions, nothing is ever sent to it. */
const CHANNEL = { kind: 'webhook', address: 'http://127.0.0.1/hook', occasions: [], timeZone: 'Europe/Berlin' }
const PICTURE = new Blob([Uint8Array.of(137, 80, 0, 255)], { type: 'image/png' })

async function exported({ store, services }, id, meanwhile = async () => {}) {
  let text = ''
  const write = async (part) => meanwhile((text += part))
  await exportCampaign(store, await store.campaigns.find(id), { reader: 'operator', at: services.now(), write })
  return text
}

async function restore({ store, services }, content) {
  return restoreCampaign(store, await readExport(Readable.from([Buffer.from(content)])), services.now())
}

/** Edits the lines of an export, and gives it a checksum to match. */
function forged(text, edit) {
  const lines = text.trim().split('\n').slice(0, -1)
  const body = edit(lines.map((line) => JSON.parse(line)))
    .map((line) => `${JSON.stringify(line)}\n`)
    .join('')
  return `${body}${JSON.stringify({ row: 'end', sha256: createHash('sha256').update(body).digest('hex') })}\n`
}

async function played(server, changes = {}) {
  const coast = await server.found(changes)
  await coast.post('rogr', { id: 'forge', ...orders([FORGE]) })
  await coast.post('maren', { id: '__proto__', ...say('Ünï\u2028cödé \0 \ud800 "\n🜁', ['rogr']) })
  await coast.post('referee', { id: 'close', ...RESOLVE })
  await coast.api('referee').setMap(PICTURE, { width: 800.5, height: 600 })
  await server.store.channels.save(coast.id, 'rogr', coast.token('rogr'), CHANNEL)
  return coast
}

/** More than a page of events and of commands, and enough for snapshots. */
async function chatter(server, coast) {
  const loaded = await server.services.campaigns.get(coast.id)
  const words = (_, index) =>
    loaded.submit({ seat: 'rogr', id: `w${index}`, command: say('Hear', index % 3 ? 'all' : ['maren']) })
  await Promise.all(Array.from({ length: 1500 }, words))
  await loaded.settled()
  await coast.api('rogr').summary()
}

const rowsIn = (server) => TABLES.flatMap((table) => server.sql(`select * from ${table}`))
const problemsOf = async (server, { id }) => (await verifyCampaign(server.store, id)).problems
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted)

describe.each([
  ['SQLite', () => ({})],
  ['PostgreSQL', () => ({ file: postgres().newDatabase() })],
])('to and from %s', (name, database) => {
  const here = test.skipIf(name === 'PostgreSQL' && !HAS_POSTGRES)

  here('a restored campaign has the same links, streams, command ids, picture and dice', async () => {
    const [from, to] = [await serve(), await serve(database())]
    const old = await played(from)
    await chatter(from, old)
    const file = await exported(from, old.id)
    await restore(to, file)
    const restored = campaignOn(to, old.founded)

    const sorted = (text) => text.split('\n').slice(1, -2).sort()
    expect(sorted(await exported(to, old.id))).toEqual(sorted(file))
    expect(await restored.api('rogr').describe()).toEqual(await old.api('rogr').describe())
    expect((await restored.api('rogr').channels()).channels).toMatchObject([CHANNEL])
    expect(await (await restored.get('maren', '/map')).arrayBuffer()).toEqual(await PICTURE.arrayBuffer())
    expect(await restored.post('rogr', { id: 'forge', ...orders([FORGE]) })).toEqual({ status: 200, ack: 'forge' })

    for (const coast of [old, restored])
      for (const phase of ['round-2', 'round-3']) await coast.api('referee').command({ ...RESOLVE, phase })
    for (const seat of SEATS) expect(await restored.stream(seat)).toEqual(await old.stream(seat))
    for (const seat of SEATS) await restored.api(seat).outline()
    const { problems, snapshots } = await verifyCampaign(to.store, old.id)
    expect([problems, snapshots > SEATS.length]).toEqual([[], true])
    await expect(restore(to, file)).rejects.toThrow('already holds')
  })

  here('a restore keeps calendar feeds and the links in mails, and no address that is not confirmed', async () => {
    const [from, to] = [await serve(), await serve(database())]
    const old = await from.found()
    for (const seat of ['rogr', 'maren'])
      await from.store.channels.save(old.id, seat, old.token(seat), { ...CHANNEL, kind: 'email', timeZone: 'BST' })
    const [{ secret }] = await from.store.channels.list(old.token('rogr'))
    await from.store.channels.confirm(secret)
    const feed = await old.api('rogr').openCalendar()
    expect(await (await old.get('referee', '/export')).text()).not.toContain(new URL(feed).searchParams.get('token'))

    await restore(to, await exported(from, old.id))
    expect((await fetch(feed.replace(from.origin, to.origin))).status).toBe(200)
    expect(await to.store.channels.withSecret(secret)).toMatchObject({ seat: 'rogr', confirmed: true })
    expect(await to.store.channels.list(old.token('maren'))).toEqual([])
  })

  here('an export is of one moment, though play goes on', async () => {
    const from = await serve(database())
    const [reader, coast] = [await serve({ file: from.file }), await played(from)]
    await chatter(from, coast)
    const before = await coast.stream('referee')
    const file = await exported(reader, coast.id, ({ length }) =>
      coast.post('rogr', { id: `z${length}`, ...say('Late') }),
    )
    expect((await coast.stream('referee')).length).toBeGreaterThan(before.length + 3)
    expect(file).not.toMatch(/"id":"z\d|Late/)
    expect(await restore(await serve(), file)).toBe(before.length)
  })

  here('a file that fails at its last line leaves nothing behind', async () => {
    const [from, to] = [await serve(), await serve(database())]
    const coast = await played(from)
    await chatter(from, coast)
    const file = await exported(from, coast.id)
    await expect(restore(to, file.replace('Hear', 'Here'))).rejects.toThrow('checksum does not match')
    expect(await to.store.campaigns.list()).toEqual([])
    expect(await restore(to, file)).toBeGreaterThan(1500)
  })
})

test('the time between export and restore is given back, and the deadline then fires by itself', async () => {
  const from = await serveOnClock('2030-01-01T00:00:00Z')
  const coast = await from.found({ clock: { deadline: '24h' } })
  await from.pass(10 * HOUR)
  const file = await exported(from, coast.id)

  const to = await serveOnClock('2030-01-03T00:00:00Z')
  await to.pass(1)
  await to.goDownFor(DAY)
  await restore(to, file)
  const phase = () =>
    to.sql(`select body from events where body like '{"type":"phase-opened"%' order by seq desc`)[0].body
  expect(await problemsOf(to, coast)).toEqual([])
  await to.pass(14 * HOUR - 1)
  expect(phase()).toContain('round-1')
  await to.pass(1)
  expect(phase()).toContain('round-2')
})

describe('a damaged file', () => {
  async function damaged() {
    const [from, to] = [await serve(), await serve()]
    return { to, file: await exported(from, (await played(from)).id) }
  }

  test('is refused with its cause', async () => {
    const { to, file } = await damaged()
    const lines = file.split(/(?<=\n)/)
    for (const [content, cause] of [
      ['', 'empty'],
      ['provinces: {}\n', 'does not begin as an export'],
      [file.replace('"format":1', '"format":2'), 'of format 2'],
      [file.slice(0, -1), 'cut short'],
      [lines.slice(0, -1).join(''), 'cut short'],
      [lines.toSpliced(1, 1).join(''), 'checksum'],
      [lines.toSpliced(-3, 1).join(''), 'not in its place'],
      [file + file, 'goes on after'],
      [forged(file, (rows) => rows.filter(({ row }) => row !== 'event')), 'stops short'],
      [forged(file, (rows) => rows.map((row) => (row.seq === 3 ? { ...row, format: 99 } : row))), 'Event 3 cannot'],
    ])
      await expect(restore(to, content)).rejects.toThrow(cause)
    expect(rowsIn(to)).toEqual([])
  })

  test('restores nothing, wherever it is cut or spliced', async () => {
    const { to, file } = await damaged()
    const bytes = Buffer.from(file)
    const place = fc.noBias(fc.nat(bytes.length - 1))
    const cut = place.map((end) => bytes.subarray(0, end))
    const spliced = fc
      .tuple(place, fc.nat(3), fc.uint8Array({ maxLength: 3 }))
      .map(([at, dropped, added]) => Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + dropped)]))
    const damage = fc.oneof(cut, spliced).filter((content) => !content.equals(bytes))
    await fc.assert(
      fc.asyncProperty(damage, async (content) => void (await expect(restore(to, content)).rejects.toThrow())),
      { seed: 1, numRuns: 300 },
    )
    expect(rowsIn(to)).toEqual([])
  })

  test('with a forged checksum is stored whole or not at all', async () => {
    const { to, file } = await damaged()
    const change = fc.record({ line: fc.noBias(fc.nat()), field: fc.nat(), deep: fc.boolean(), value: fc.jsonValue() })
    const property = fc.asyncProperty(change, async ({ line, field, deep, value }) => {
      const content = forged(file, (rows) => {
        const row = rows[line % rows.length]
        const part = (deep && row.event) || row
        part[Object.keys(part)[field % Object.keys(part).length]] = value
        return rows
      })
      const length = await restore(to, content).catch(() => 0)
      const [campaign] = await to.store.campaigns.list()
      if (length === 0) expect(rowsIn(to)).toEqual([])
      else expect((await to.store.log.streamLengths(campaign.id)).seq).toBeGreaterThanOrEqual(length)
      to.sql('delete from campaigns')
    })
    await fc.assert(property, { seed: 1, numRuns: 150 })
  })
})

describe('a referee’s export', () => {
  test.each([
    ['orders', {}, []],
    ['review', { options: { review: true } }, [{ type: 'publish', turn: 1, phase: 'round-1' }]],
  ])('made during %s has no secret, and restores with new dice', async (_step, changes, publish) => {
    const [from, to] = [await serve(), await serve()]
    const old = await played(from, changes)
    const response = await fetch(old.api('referee').exportUrl(), { headers: old.bearer('referee') })
    const [file, secret] = [await response.text(), await from.store.campaigns.secretOf(old.id)]
    expect(response.headers.get('content-disposition')).toContain('attachment')
    for (const hidden of [secret, CHANNEL.address, ...SEATS.map(old.token)]) expect(file).not.toContain(hidden)

    await restore(to, file)
    const restored = campaignOn(to, old.founded)
    const [before, after] = [await old.stream('rogr'), await restored.stream('rogr')]
    expect(after.slice(0, before.length)).toEqual(before)
    expect(ofType(after.slice(before.length), 'dice-sealed')).toHaveLength(2)
    expect(await to.store.campaigns.secretOf(old.id)).not.toBe(secret)
    for (const command of [...publish, { ...RESOLVE, phase: 'round-2' }]) await restored.api('referee').command(command)
    expect(await problemsOf(to, old)).toEqual([])
  })

  test('is refused to players, and with no referee until the archive opens', async () => {
    const server = await serve()
    const [judged, unjudged] = [await server.found(), await server.found({ options: { referee: 'none' } })]
    const statuses = (coast) => Promise.all(SEATS.map(async (seat) => (await coast.get(seat, '/export')).status))
    expect(await statuses(judged)).toEqual([200, 403, 403, 403])
    expect(await statuses(unjudged)).toEqual([403, 403, 403, 403])
    await unjudged.api('referee').command({ type: 'end', archive: true })
    expect(await statuses(unjudged)).toEqual([200, 403, 403, 403])

    const to = await serve()
    await restore(to, await (await unjudged.get('referee', '/export')).text())
    expect(await problemsOf(to, unjudged)).toEqual([])
  })
})

describe('verify', () => {
  test('passes a rewind and a fork, whose older dice follow from another secret', async () => {
    const server = await serve()
    const coast = await played(server)
    const fork = await coast.api('referee').fork({ turn: 1, phase: 'round-2' })
    await coast.api('referee').command({ type: 'rewind', turn: 1, phase: 'round-1' })
    await coast.api('referee').command(RESOLVE)
    for (const id of [coast.id, fork.campaign]) {
      const { problems, rolls } = await verifyCampaign(server.store, id)
      expect([problems, rolls > 0]).toEqual([[], true])
    }
  })

  const FIRST_ROLL = `(select min(seq) from events where body like '%"faces":[%')`
  test.each([
    [
      /show faces that their key/,
      `update events set body = replace(body, '"faces":[', '"faces":[9') where seq = ${FIRST_ROLL}`,
    ],
    [/does not match its hash/, `update events set body = replace(body, '"key":"', '"key":"0')`],
    [/do not follow from the campaign’s secret/, `update campaigns set secret = 'another'`],
    [
      /mark at event 1000 does not count/,
      `update marks set counts = replace(counts, 'maren', 'rogr') where seq = 1000`,
    ],
    [/There are \d+ marks/, `insert into marks select id, 7, '[]' from campaigns`],
    [/alarm is 1970/, `insert into alarms select id, 5 from campaigns`],
    [/snapshot for rogr is damaged/, `update snapshots set body = '{}'`],
    [
      /snapshot for referee differs .* at state\.name/,
      `update events set body = json_set(body, '$.name', 'X') where seq = 1`,
    ],
    [/Event 7 is missing/, `delete from events where seq = 7`],
    [/Event 7 cannot be replayed/, `update events set body = '{' where seq = 7`],
  ])('says %s', async (finding, damage) => {
    const server = await serve()
    const coast = await played(server)
    if (/snapshot|mark/.test(finding.source)) await chatter(server, coast)
    expect(await problemsOf(server, coast)).toEqual([])
    server.sql(damage)
    expect(String(await problemsOf(server, coast).catch(String))).toMatch(finding)
  })
})
