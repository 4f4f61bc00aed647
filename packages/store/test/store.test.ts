import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { maySee } from '@leyline/rules/kernel'
import fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { runSqlite } from './sql.ts'
import { HAS_POSTGRES, usePostgres } from '../../../tests/postgres.ts'
import { LostRace, openStore, StreamLengths } from '../src/index.ts'

const ROOMY = { pageEvents: 1000, pageBytes: 1e6 }
const postgres = usePostgres()
let folder, location, store

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'leyline-store-'))
})

afterEach(async () => {
  await store?.close()
  store = undefined
  rmSync(folder, { recursive: true })
})

const create = (entries = []) => store.campaigns.create({ name: 'Test', secret: 'secret', seats: ['ash'], entries })
const open = (body) => ({ audience: 'all', body })
const bodies = async (id) => (await store.streams.page(id, 'referee', 0, ROOMY)).events.map(({ body }) => body)

const DATABASES = [
  {
    kind: 'SQLite',
    present: true,
    make: () => join(folder, 'test.db'),
    tamper: (sql) => runSqlite(location, sql),
  },
  {
    kind: 'PostgreSQL',
    present: HAS_POSTGRES,
    make: () => postgres().newDatabase(),
    tamper: (sql) => postgres().sql(location, sql),
  },
]

for (const { kind, present, make, tamper } of DATABASES)
  describe.skipIf(!present)(kind, () => {
    beforeEach(async () => {
      store = await openStore((location = make()))
    })

    test('a page from any place in any stream is exactly what the filter gives', async () => {
      const audience = fc.oneof(
        fc.constant('all'),
        fc.array(fc.constantFrom('ash', '__proto__', 'referee'), { maxLength: 3 }),
      )
      const property = fc.asyncProperty(
        fc.array(audience, { maxLength: 20, size: 'max' }),
        fc.integer({ min: 1, max: 6 }),
        async (audiences, pageEvents) => {
          const entries = audiences.map((audience, index) => ({ audience, body: `${index}` }))
          const { id } = await create(entries.slice(0, 7))
          const streamLengths = await store.log.append({
            campaign: id,
            base: await store.log.streamLengths(id),
            entries: entries.slice(7),
            commands: [],
          })
          for (const viewer of ['ash', '__proto__', 'spectator', 'referee']) {
            const seen = entries
              .filter(({ audience }) => maySee(viewer, audience))
              .map(({ body }, index) => ({ n: index + 1, seq: Number(body) + 1, body }))
            expect(streamLengths.lengthFor(viewer)).toBe(seen.length)
            expect((await store.log.streamLengths(id)).lengthFor(viewer)).toBe(seen.length)
            for (let after = 0; after <= seen.length + 1; after++) {
              const page = await store.streams.page(id, viewer, after, { ...ROOMY, pageEvents })
              expect(page).toEqual({
                events: seen.slice(after, after + pageEvents),
                more: after + pageEvents < seen.length,
              })
            }
          }
        },
      )
      await fc.assert(property, { seed: 1, numRuns: 40 })
    })

    test('a page stops at its size in bytes, but always holds one event', async () => {
      const { id } = await create(['x'.repeat(50), 'aaaa', 'bbbb', 'cccc', 'd'].map(open))
      const page = (after) => store.streams.page(id, 'ash', after, { pageEvents: 10, pageBytes: 10 })
      expect(await page(0)).toMatchObject({ events: [{ n: 1 }], more: true })
      expect(await page(1)).toMatchObject({ events: [{ n: 2 }, { n: 3 }], more: true })
    })

    test('of two writers one wins, and the loser spoils nothing else in its group', async () => {
      const [raced, other] = [await create(), await create()]
      const append = ({ id }, ...texts) =>
        store.log.append({
          campaign: id,
          base: new StreamLengths(),
          entries: texts.map(open),
          commands: [{ seat: 'ash', id: texts[0] }],
        })
      const results = await Promise.allSettled([
        append(raced, 'first'),
        append(raced, 'second', 'third'),
        append(other, 'apart'),
      ])
      const won = results.findIndex(({ status }) => status === 'fulfilled')
      expect(results[1 - won].reason).toBeInstanceOf(LostRace)
      expect([await bodies(raced.id), await bodies(other.id)]).toEqual([
        [['first'], ['second', 'third']][won],
        ['apart'],
      ])
      const keys = ['first', 'second', 'apart'].map((id) => ({ seat: 'ash', id }))
      expect(await store.log.accepted(raced.id, keys)).toEqual([keys[won]])
    })

    test('a commit may hold more rows than one statement can', async () => {
      const { id } = await create(Array.from({ length: 6000 }, (_, index) => open(`${index}`)))
      expect((await store.streams.page(id, 'ash', 5999, ROOMY)).events).toEqual([{ n: 6000, seq: 6000, body: '5999' }])
    })

    /** Commits long and short, a second apart, with bodies of very different sizes. */
    async function mixedLog() {
      const { id } = await create([open('founded')])
      const entries = [open('founded')]
      for (const [second, length] of [40, 3, 700, 31, 32, 1].entries()) {
        const commit = Array.from({ length }, (_, index) => ({
          audience: [['ash'], 'all', ['elm'], []][(index * 7 + second) % 4],
          body: JSON.stringify(`${entries.length + index}\t\n🜁 ${'x'.repeat(index % 97 === 5 ? 70_000 : index)}`),
        }))
        const base = await store.log.streamLengths(id)
        await store.log.append({ campaign: id, base, entries: commit, commands: [], at: 4e12 + second * 1000 })
        entries.push(...commit)
      }
      return { id, entries }
    }

    async function pagesOf(id, viewer, size) {
      const pages = []
      for (let [after, more] = [0, true]; more; after += pages.at(-1).length) {
        const page = await store.streams.page(id, viewer, after, size)
        pages.push(page.events.map(({ body }) => body))
        more = page.more
      }
      return pages
    }

    const seenBy = (viewer, entries) =>
      entries.filter(({ audience }) => maySee(viewer, audience)).map(({ body }) => body)

    test('long commits are packed, and read back as if they were not', async () => {
      const { id, entries } = await mixedLog()
      for (const viewer of ['ash', 'spectator', 'referee']) {
        const pages = await pagesOf(id, viewer, { pageEvents: 90, pageBytes: 80_000 })
        expect(pages.flat()).toEqual(seenBy(viewer, entries))
        // A page ends only at a limit, so where it ends says nothing of how others' events are packed.
        for (const [index, page] of pages.slice(0, -1).entries()) {
          expect(Buffer.byteLength(page.join(''))).toBeLessThanOrEqual(80_000)
          expect(page.length === 90 || Buffer.byteLength(page.join('') + pages[index + 1][0]) > 80_000).toBe(true)
        }
      }
      expect(await store.streams.entries(id, 50, 720)).toEqual(entries.slice(50, 770))
      expect(await store.streams.publicLengthAt(id, 4e12 + 1999)).toBe(seenBy('spectator', entries.slice(0, 44)).length)
      expect(await store.streams.publicLengthAt(id, 4e12 + 2000)).toBe(
        seenBy('spectator', entries.slice(0, 744)).length,
      )

      tamper(`update event_blocks set bytes = substr(bytes, 1, 20) where first = 3`)
      await expect(bodies(id)).rejects.toThrow(/Events 3 to \d+ are damaged/)
    })

    /** Whole stretches of it are for one viewer or for nobody, and some commits end at a mark. */
    async function longLog() {
      const { id } = await create([open('0')])
      const entries = [open('0')]
      const stretches = [
        [499, 'all', ['ash']],
        [1200, ['elm']],
        [20, ['ash', 'elm'], []],
        [9000, []],
        [30, 'all'],
        [800, ['ash'], ['elm'], 'all'],
      ]
      for (const [length, ...audiences] of stretches) {
        const commit = Array.from({ length }, (_, index) => ({
          audience: audiences[index % audiences.length],
          body: `${entries.length + index}`,
        }))
        await store.log.append({ campaign: id, base: await store.log.streamLengths(id), entries: commit, commands: [] })
        entries.push(...commit)
      }
      return { id, entries }
    }

    async function expectEveryPage(id, entries) {
      const lengths = await store.log.streamLengths(id)
      for (const viewer of ['ash', 'elm', 'spectator']) {
        const stream = seenBy(viewer, entries)
        expect(lengths.lengthFor(viewer)).toBe(stream.length)
        for (const after of [0, 1, 250, 251, 499, 500, 505, 510, 540, 1000, 1451, stream.length - 1, stream.length]) {
          const { events, more } = await store.streams.page(id, viewer, after, { ...ROOMY, pageEvents: 40 })
          expect([events.map(({ body }) => body), more]).toEqual([
            stream.slice(after, after + 40),
            after + 40 < stream.length,
          ])
        }
      }
    }

    test('a page may begin at any event of a stream, however far apart its events lie in the log', async () => {
      const { id, entries } = await longLog()
      await expectEveryPage(id, entries)
      expect(await store.streams.bodiesAt(id, [1, 2, 700])).toEqual(
        new Map([1, 2, 700].map((seq) => [seq, `${seq - 1}`])),
      )
      tamper('delete from marks where seq in (500, 11000, 11500)')
      await expectEveryPage(id, entries)
    })

    test('an index with a row for each event is turned into marks', async () => {
      const { id, entries } = await longLog()
      const counts = new Map()
      const rows = entries.flatMap(({ audience }, index) =>
        (audience === 'all' ? ['all'] : audience).map((viewer) => {
          counts.set(viewer, (counts.get(viewer) ?? 0) + 1)
          return `('${id}', '${viewer}', ${counts.get(viewer)}, ${index + 1})`
        }),
      )
      await store.close()
      tamper('drop table marks')
      tamper('create table streams (campaign text, viewer text, own integer, seq integer)')
      while (rows.length > 0) tamper(`insert into streams values ${rows.splice(0, 1500)}`)
      tamper(`delete from kysely_migration where name like '009%'`)
      store = await openStore(location)
      await expectEveryPage(id, entries)
      const { pages, marks, storedMarks } = await store.backups.inspect(id)
      for await (const page of pages) expect(await marks.wrongIn(page)).toEqual([])
      expect(storedMarks).toBe(23)
    })

    test('commands that were keyed by their seats are still known once they are keyed by their ids', async () => {
      const { id } = await create([open('first')])
      const keys = Array.from({ length: 1200 }, (_, place) => ({
        seat: ['ash', 'elm'][place % 2],
        id: `c${place >> 1}`,
      }))
      await store.close()
      tamper('drop table commands')
      tamper(`create table commands (campaign text not null references campaigns (id) on delete cascade,
        seat text not null, id text not null, constraint commands_key primary key (campaign, seat, id))`)
      tamper(`insert into commands values ${keys.map((key) => `('${id}', '${key.seat}', '${key.id}')`)}`)
      // The second time is as after a crash between the migration and its record.
      for (let time = 0; time < 2; time++) {
        tamper(`delete from kysely_migration where name like '010%'`)
        await (await openStore(location)).close()
      }
      store = await openStore(location)

      const unknown = { seat: 'oak', id: 'c1' }
      expect(await store.log.accepted(id, [...keys, unknown])).toEqual(keys)
      expect([await store.log.hasHeardFrom(id, 'elm'), await store.log.hasHeardFrom(id, 'oak')]).toEqual([true, false])
      const commit = { campaign: id, base: await store.log.streamLengths(id), entries: [open('second')] }
      await expect(store.log.append({ ...commit, commands: [keys[7]] })).rejects.toThrow(LostRace)
      await store.log.append({ ...commit, commands: [unknown] })
      expect(await bodies(id)).toEqual(['first', 'second'])
      await store.campaigns.delete(id)
      expect(await store.log.accepted(id, keys)).toEqual([])
    })

    test('a fork may begin at any event, and is stored once however often it is asked for', async () => {
      const { id, entries } = await mixedLog()
      for (const length of [2, 3, 40, 41, 45, 400, 743, 744, entries.length]) {
        const fork = {
          name: 'Fork',
          secret: 'new',
          seats: ['ash'],
          entries: [open('forked')],
          origin: { campaign: id, length },
        }
        const request = { key: `at ${length}`, digest: '' }
        const [first, second] = await Promise.all([fork, fork].map((each) => store.campaigns.create(each, request)))
        expect([first.isRepeat, second.isRepeat].sort()).toEqual([false, true])
        expect(first.tokens).toEqual(second.tokens)
        for (const viewer of ['ash', 'referee'])
          expect((await pagesOf(first.id, viewer, ROOMY)).flat()).toEqual([
            ...seenBy(viewer, entries.slice(0, length)),
            'forked',
          ])
      }
    })

    test('a fork that was cut short is not listed, and gives way when it is asked for again', async () => {
      const { id } = await create([open('founded'), open('played')])
      const fork = {
        name: 'Fork',
        secret: 'new',
        seats: ['ash'],
        entries: [open('forked')],
        origin: { campaign: id, length: 2 },
      }
      const request = { key: 'once', digest: '' }
      const { id: copy } = await store.campaigns.create(fork, request)
      tamper(`insert into unfinished_campaigns values ('${copy}', 0)`)
      expect(await store.campaigns.list()).toMatchObject([{ id }])
      expect(await store.campaigns.create(fork, request)).toMatchObject({ id: copy, isRepeat: false })
      expect(await bodies(copy)).toEqual(['founded', 'played', 'forked'])

      const beyond = { ...fork, origin: { campaign: id, length: 3 } }
      await expect(store.campaigns.create(beyond)).rejects.toThrow('deleted while it was being forked')
      expect(await store.campaigns.list()).toHaveLength(2)
    })

    test('a damaged snapshot, or one of another format, counts as none', async () => {
      const { id } = await create()
      await store.snapshots.save(id, 'ash', 1, { n: 3, body: '{"gb":1}' })
      expect(await store.snapshots.find(id, 'ash', 1)).toEqual({ n: 3, body: '{"gb":1}' })
      expect(await store.snapshots.find(id, 'ash', 2)).toBeUndefined()
      tamper(`update snapshots set body = '{"gb":9}'`)
      expect(await store.snapshots.find(id, 'ash', 1)).toBeUndefined()
    })

    test('events of a later release are refused, not misread', async () => {
      const { id } = await create([open('{}')])
      tamper('update events set format = 99')
      await expect(bodies(id)).rejects.toThrow('format 99')
    })

    test('a fork begins with its origin’s events and picture', async () => {
      const { id } = await create(['a', 'b', 'c'].map(open))
      const picture = { type: 'image/png', bytes: Buffer.from([0, 255, 1]) }
      await store.mapImages.save(id, picture, 1.5, 2)
      const fork = await store.campaigns.create({
        name: 'Fork',
        secret: 'other',
        seats: [],
        origin: { campaign: id, length: 2 },
        entries: [open('d')],
      })
      expect(await bodies(fork.id)).toEqual(['a', 'b', 'd'])
      expect(await store.mapImages.file(fork.id)).toEqual(picture)
      expect(await store.streams.publicLengthAt(fork.id, Date.now())).toBe(3)
    })

    test('links outlive a reopening, and end when renewed', async () => {
      const { id, tokens } = await create()
      const [old, host] = [tokens.get('ash'), await store.links.renewHost()]
      await store.close()
      store = await openStore(location)
      expect(await store.links.find(old)).toMatchObject({ campaign: id, seat: 'ash', used: false })
      expect(await store.links.isHost(host)).toBe(true)
      expect(await store.links.ended([old, await store.links.renew(id, 'ash')])).toEqual(new Set([old]))
    })

    test('an outage is recorded once, however many servers notice it', async () => {
      const later = Date.now() + 60_000
      await Promise.all([1, 2, 3].map(() => store.schedule.beat(later, 1000)))
      expect(await store.schedule.outagesAfter(0)).toEqual([{ from: expect.any(Number), to: later }])
    })
  })

test('tokens are never on disk', async () => {
  const file = join(folder, 'test.db')
  store = await openStore(file)
  const tokens = [(await create()).tokens.get('ash'), await store.links.renewHost()]
  for (const written of [file, `${file}-wal`])
    for (const token of tokens) expect(readFileSync(written, 'latin1')).not.toContain(token)
})

test.skipIf(!HAS_POSTGRES)('servers that start together on an empty database all come up', async () => {
  const url = postgres().newDatabase()
  const stores = await Promise.all([1, 2, 3, 4].map(() => openStore(url)))
  for (const each of stores) expect(await each.campaigns.list()).toEqual([])
  await Promise.all(stores.map((each) => each.close()))
})

test('a database that cannot be reached is refused without repeating its password', async () => {
  const { message } = await openStore(`postgres://ash:hunter2@localhost/none?host=${folder}`).catch((error) => error)
  expect(message).toMatch(/Cannot open the PostgreSQL database: connect/)
  expect(message).not.toContain('hunter2')
})

test('a file that is no database is named, and left alone', async () => {
  const notes = join(folder, 'notes.txt')
  writeFileSync(notes, 'Not a database at all.')
  await expect(openStore(notes)).rejects.toThrow(/notes\.txt.*not a database/)
  expect(readFileSync(notes, 'utf8')).toBe('Not a database at all.')
})
