import { publicCampaigns } from '@leyline/client'
import { expect, test, vi } from 'vitest'
import { DAY, HOUR, serveOnClock } from './clocked.ts'
import { FORGE, orders, RESOLVE, say, serve } from './harness.ts'
import { finishSeason, foundPublic, withRecruiting } from './recruiting-harness.ts'

const PARTS = ['/page', '/page/atlas', '/page/gazette', '/page/map.png']
const CONQUEST = { type: 'ruling', ruling: { do: 'set-province', in: 'Abbatuor', ruler: null } }

/** Every byte that a visitor can get of a campaign, with its id left out. */
async function allShown(server, coast) {
  const urls = [...PARTS.map(coast.url), `${server.origin}/p/${coast.id}`]
  const answers = await Promise.all(urls.map((url) => fetch(url)))
  expect(answers.filter(({ ok }) => !ok)).toEqual([])
  const texts = await Promise.all(answers.map((answer) => answer.text()))
  return texts.map((text) => text.replaceAll(coast.id, 'ID'))
}

test('a page is private until the referee opens it, and then looks like no campaign at all', async () => {
  const server = await serve()
  const coast = withRecruiting(server, await server.found({ name: 'Hush' }))
  const other = await server.found()
  const nothing = await (await fetch(`${server.origin}/api/campaigns/0123456789abcdef/page`)).json()
  for (const part of [...PARTS, '/page/scenery'])
    for (const headers of [{}, other.bearer('referee')])
      expect(await (await fetch(coast.url(part), { headers })).json()).toEqual(nothing)
  expect(nothing.code).toBe('not-found')
  expect(await (await fetch(`${server.origin}/p/${coast.id}`)).text()).not.toContain('Hush')
  expect(await coast.as('rogr').page()).toMatchObject({ name: 'Hush', visibility: 'private' })
  await expect(coast.as('rogr').setPage({ visibility: 'listed' })).rejects.toMatchObject({ status: 403 })

  const listed = () => publicCampaigns({ origin: server.origin })
  await coast.referee.setPage({ visibility: 'unlisted' })
  expect([(await coast.visitor.page()).name, await listed()]).toEqual(['Hush', []])
  await coast.referee.setPage({ visibility: 'listed', pitch: '# War\n\nA **bold** [game](https://example.org).' })
  const { realms } = await coast.visitor.page()
  expect(await listed()).toMatchObject([{ name: 'Hush', teaser: 'War A bold game.', vacancies: realms.length - 1 }])
  await coast.referee.setPage({ visibility: 'private' })
  expect([(await fetch(coast.url('/page'))).status, await listed()]).toEqual([404, []])
})

test('it gives the edition, the house rules, the pace and the deadline', async () => {
  const server = await serveOnClock('2030-01-01T00:00:00Z')
  const coast = await foundPublic(server, {
    options: { sources: 'hidden' },
    ruleset: { ley: { seaMiles: 7 } },
    homebrew: { units: { ogres: { muster: 6, pay: 2, strength: 3, title: 'Ogres' } } },
  })
  await coast.api('referee').command({ type: 'clock', settings: { deadline: '3d' } })
  expect(await coast.visitor.page()).toMatchObject({
    edition: 'Fifth edition',
    houseRules: ['Sources are hidden from rivals', 'A new kind of unit: Ogres', 'Ley › sea miles: 7, not 150'],
    pace: 'A round at a time, with 3 days for each',
    deadline: '2030-01-04T00:00:00.000Z',
  })
  await coast.api('referee').command({ type: 'pause' })
  expect(await coast.visitor.page()).toMatchObject({ deadline: null, paused: true })
})

test('two campaigns that differ only in secrets show visitors the same bytes', async () => {
  const server = await serve()
  const options = { sources: 'hidden' }
  const [plain, secretive] = [
    await foundPublic(server, { options }),
    await foundPublic(server, { options, regents: { rogr: { gb: 77 } } }),
  ]
  await plain.api('rogr').command(orders([]))
  await secretive.api('rogr').command(orders([FORGE]))
  await secretive.api('rogr').command(say('A plot', ['referee']))
  for (const coast of [plain, secretive]) await coast.api('referee').command(RESOLVE)
  expect(await allShown(server, secretive)).toEqual(await allShown(server, plain))
  expect(JSON.stringify((await plain.visitor.atlas()).provinces)).not.toContain('"source"')
})

test('the spectators’ delay holds for the page, its map, its gazette, its preview and the list', async () => {
  const server = await serveOnClock('2030-01-01T00:00:00Z')
  const coast = await foundPublic(server, { options: { spectatorDelay: '1d' } })
  const shown = async () => [...(await allShown(server, coast)), await publicCampaigns({ origin: server.origin })]
  const before = await shown()
  await server.pass(HOUR)
  await coast.api('referee').command(CONQUEST)
  await coast.api('referee').command({ type: 'gazette', turn: 1, headline: 'Abbatuor is free' })
  await finishSeason(coast)
  await server.pass(DAY - 1)
  expect(await shown()).toEqual(before)

  await server.pass(HOUR)
  for (const [index, part] of (await shown()).entries()) expect(part).not.toEqual(before[index])
  expect((await coast.visitor.gazette()).lead.headline).toBe('Abbatuor is free')
})

test('a link unfurls with its title as text, and with a picture that is drawn once', async () => {
  const server = await serve({ publicUrl: new URL('https://example.org/games') })
  const coast = await foundPublic(server, { name: '"><script>$& Coast' }, { pitch: 'Come & <b>play</b>' })
  const page = await (await fetch(`${server.origin}/games/p/${coast.id}`)).text()
  const tag = (name) => new RegExp(`property="og:${name}"\\s+content="([^"]*)"`).exec(page)[1]
  expect(tag('title')).toBe('&quot;&gt;&lt;script&gt;$&amp; Coast')
  expect(page.match(/<title>/g)).toHaveLength(1)
  expect(tag('description')).toMatch(/^Come &amp; &lt;b&gt;play&lt;\/b&gt;\n.* vacant realms$/)
  expect(tag('url')).toBe(`https://example.org/games/p/${coast.id}`)

  const run = vi.spyOn(server.services.jobs, 'run')
  const url = tag('image').replace('https://example.org', server.origin)
  const [first] = await Promise.all([fetch(url), fetch(url), fetch(url)])
  const png = Buffer.from(await first.arrayBuffer())
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 1200, 630])
  expect(first.headers.get('cross-origin-resource-policy')).toBe('cross-origin')
  const again = () => fetch(url, { headers: { 'if-none-match': first.headers.get('etag') } })
  await coast.api('rogr').command(say('Nothing that the map shows'))
  expect([(await again()).status, run.mock.calls.length]).toEqual([304, 1])
  await coast.api('referee').command(CONQUEST)
  expect([(await again()).status, run.mock.calls.length]).toEqual([200, 2])
})

test('one edit of the page never replaces another in silence, and a repeat is no conflict', async () => {
  const { referee } = await foundPublic(await serve())
  const edit = (pitch) => referee.setPage({ visibility: 'listed', pitch, revision: 1 })
  await edit('From the desk')
  await expect(edit('From the phone')).rejects.toMatchObject({ status: 409 })
  expect((await edit('From the desk')).settings).toMatchObject({ pitch: 'From the desk', revision: 2 })
  await expect(edit('a\0b')).rejects.toMatchObject({ status: 400 })
})
