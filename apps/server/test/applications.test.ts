import { Readable } from 'node:stream'
import { publicCampaigns, ServerApi, withdrawApplication } from '@leyline/client'
import { RECRUITING_LIMITS } from '@leyline/protocol'
import { expect, onTestFinished, test, vi } from 'vitest'
import { exportCampaign } from '../src/backup/export.ts'
import { readExport } from '../src/backup/read.ts'
import { restoreCampaign } from '../src/backup/restore.ts'
import { DAY } from './clocked.ts'
import { campaignOn, connect, orders, RESOLVE, serve } from './harness.ts'
import { foundPublic, withRecruiting } from './recruiting-harness.ts'

const FORM = { seat: 'rogr', name: 'Ann', text: 'May I?' }
const seatBy = (server, coast, token) => new ServerApi({ origin: server.origin, token }).campaign(coast.id)
const inDays = (days) => new Date(Date.now() + days * DAY).toISOString()

test('an applicant comes back after a restart, and takes the seat from its bot', async () => {
  const server = await serve()
  const coast = await foundPublic(server, { regents: { rogr: { bot: 'passive' } } })
  const text = `<script>alert(1)</script> '); drop table applications; --\n**$&** 🐉`
  const token = await coast.visitor.apply({ ...FORM, text, contact: 'ann@example.org' })
  await expect(seatBy(server, coast, token).summary()).rejects.toMatchObject({ status: 401 })
  await server.restart()

  const [application] = (await coast.referee.recruitment()).applications
  expect(application).toMatchObject({ status: 'new', text, contact: 'ann@example.org' })
  await expect(coast.as('spectator').recruitment()).rejects.toMatchObject({ status: 403 })
  await coast.referee.decide(application.id, { status: 'accepted', reply: 'Welcome' })
  expect(await coast.standing(token)).toMatchObject({ status: 'accepted', reply: 'Welcome' })
  expect(await coast.realm('rogr')).toMatchObject({ status: 'promised', player: null })
  await expect(coast.api('rogr').summary()).rejects.toMatchObject({ status: 401 })

  await seatBy(server, coast, token).command(orders([]))
  expect((await coast.api('referee').summary()).regents.rogr.bot).toBeNull()
  expect(await coast.realm('rogr')).toMatchObject({ status: 'played', player: 'Ann' })
  expect(JSON.stringify(await coast.visitor.page())).not.toMatch(/ann@|drop table/)
  await expect(coast.referee.decide(application.id, { status: 'declined' })).rejects.toThrow('has taken the seat')

  await coast.api('referee').renewLink('rogr')
  expect((await coast.standing(token)).status).toBe('lapsed')
  expect(await coast.realm('rogr')).toMatchObject({ status: 'vacant', player: null })
})

test('a realm goes to one applicant, and the others wait in order or are declined', async () => {
  const server = await serve()
  const coast = await foundPublic(server)
  const decide = (who, status, seat?) => coast.referee.decide(who.id, { status, seat })
  const [ann, bo, cy] = [
    await coast.applyFor('rogr'),
    await coast.applyFor('rogr', 'Bo'),
    await coast.applyFor(null, 'Cy'),
  ]
  const race = await Promise.allSettled([decide(ann, 'accepted'), decide(bo, 'accepted')])
  expect(race.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
  await expect(coast.visitor.apply(FORM)).rejects.toThrow('not vacant')

  for (const who of [cy, bo]) await decide(who, 'waiting')
  await decide(ann, 'declined')
  expect((await coast.realm('rogr')).status).toBe('vacant')
  for (const { token } of [ann, bo])
    await expect(seatBy(server, coast, token).summary()).rejects.toMatchObject({ status: 401 })
  const standings = await Promise.all([ann, bo, cy].map(({ token }) => coast.standing(token)))
  expect(standings.map(({ status, place }) => `${status} ${place}`)).toEqual([
    'declined null',
    'waiting 1',
    'waiting 2',
  ])

  await expect(decide(cy, 'accepted')).rejects.toThrow('Say which')
  for (const seat of ['referee', 'spectator', 'nobody'])
    await expect(decide(cy, 'accepted', seat)).rejects.toThrow('No living regent')
  await decide(cy, 'accepted', 'rogr')
  await withdrawApplication({ origin: server.origin, token: cy.token })
  await expect(coast.standing(cy.token)).rejects.toMatchObject({ status: 401 })
  expect((await coast.realm('rogr')).status).toBe('vacant')
})

test('no application takes a seat whose link has been opened meanwhile', async () => {
  const coast = await foundPublic(await serve())
  const { id } = await coast.applyFor('rogr')
  await coast.api('rogr').summary()
  await expect(coast.referee.decide(id, { status: 'accepted' })).rejects.toThrow('is played')
  await coast.api('rogr').command(orders([]))
})

test('an application that is sent twice is stored once, and a bad one not at all', async () => {
  const coast = await foundPublic(await serve())
  const [one, two] = await Promise.all([1, 2].map(() => coast.visitor.apply(FORM, 'a key of sixteen or more')))
  expect(one).toBe(two)
  for (const bad of [{ text: ' ' }, { text: 'x'.repeat(4001) }, { text: '\0' }, { name: 'a\nb' }, { seat: 7 }])
    await expect(coast.visitor.apply({ ...FORM, ...bad })).rejects.toMatchObject({ status: 400 })
  await expect(coast.visitor.apply({ ...FORM, seat: 'referee' })).rejects.toThrow('not vacant')
  for (const [page, refusal] of [
    [{ withheld: ['rogr'] }, 'not vacant'],
    [{ takesApplications: false }, 'not taking applications'],
    [{ visibility: 'private' }, 'no public campaign'],
  ]) {
    await coast.referee.setPage({ visibility: 'listed', ...page })
    await expect(coast.visitor.apply(FORM)).rejects.toThrow(refusal)
  }
  expect((await coast.referee.recruitment()).applications).toHaveLength(1)
})

test('an archived campaign keeps its page, but is not listed and takes no applications', async () => {
  const server = await serve()
  const coast = await foundPublic(server)
  await server.store.campaigns.archive(coast.id, Date.now())
  expect(await coast.visitor.page()).toMatchObject({ paused: true, takesApplications: false })
  expect(await publicCampaigns({ origin: server.origin })).toEqual([])
  await expect(coast.visitor.apply(FORM)).rejects.toThrow('not taking applications')
})

test.each([
  ['only behind a proxy', new URL('https://example.org'), 201],
  ['and otherwise never', undefined, 429],
])('applications are limited by address, which a header names %s', async (_, publicUrl, elsewhere) => {
  const coast = await foundPublic(await serve({ publicUrl }))
  const from = async (address) => {
    const headers = { 'x-forwarded-for': address }
    return (await fetch(coast.url('/applications'), { method: 'POST', headers, body: JSON.stringify(FORM) })).status
  }
  for (let count = 0; count < RECRUITING_LIMITS.applicationRate.burst; count++)
    expect(await from(`2001:db8::${count}`)).toBe(201)
  expect(await from('192.0.2.1, 2001:db8::ffff')).toBe(429)
  expect(await from('192.0.2.1')).toBe(elsewhere)
})

test('a player steps down: the link ends, a bot minds the realm, and the referee is told', async () => {
  const server = await serve({ privateWebhooks: 'allow' })
  const coast = await foundPublic(server)
  await server.services.noticeSender.stop()
  await coast.api('referee').setChannel('webhook', { address: `${server.origin}/unsent`, occasions: ['letter'] })
  await coast.applyFor('rogr')
  await coast.applyFor(null)
  await coast.as('rogr').namePlayer('Rhys')
  await expect(coast.as('rogr').namePlayer('Mine', 'referee')).rejects.toMatchObject({ status: 403 })
  await expect(coast.referee.stepDown()).rejects.toMatchObject({ status: 403 })
  const { closed } = await coast.socket('rogr')

  await coast.as('rogr').stepDown()
  await closed
  await expect(coast.api('rogr').summary()).rejects.toMatchObject({ status: 401 })
  expect(await coast.realm('rogr')).toMatchObject({ status: 'vacant', player: null })
  expect((await coast.api('referee').summary()).regents.rogr.bot).toBe('passive')
  expect(
    server.sql('select body from outbox order by seq, place').map(({ body }) => JSON.parse(body).headline),
  ).toEqual([
    expect.stringMatching(/^An application for Rogr/),
    'An application for any realm',
    expect.stringMatching(/^The player of Rogr.* has stepped down$/),
  ])
})

test('a stand-in plays until their time is up, and can neither keep the seat nor give it away', async () => {
  const server = await serve()
  const coast = await foundPublic(server)
  for (const days of [-1, 91])
    await expect(coast.as('rogr').nameStandIn({ name: 'Sam', until: inDays(days) })).rejects.toMatchObject({
      status: 422,
    })
  const until = inDays(7)
  const token = await coast.as('rogr').nameStandIn({ name: 'Sam', until })
  const [seat, people] = [seatBy(server, coast, token), coast.by(token)]
  await seat.command(orders([]))
  await coast.api('referee').command(RESOLVE)
  expect(await people.players()).toMatchObject({ standsIn: true })
  expect((await coast.referee.players()).realms).toContainEqual(
    expect.objectContaining({ standIn: { name: 'Sam', until } }),
  )
  expect(JSON.stringify(await coast.visitor.page())).not.toContain('Sam')
  for (const deed of [
    () => people.stepDown(),
    () => people.namePlayer('Sam'),
    () => people.nameStandIn({ name: 'Sam', until: inDays(80) }),
    () => people.discordCode('user'),
    () => seat.setChannel('webhook', { address: 'https://example.org/hook' }),
  ])
    await expect(deed()).rejects.toMatchObject({ status: 403 })

  const { closed } = await connect(coast.url('/live'), { authorization: `Bearer ${token}` })
  vi.setSystemTime(Date.parse(until) + 1)
  onTestFinished(() => void vi.useRealTimers())
  await server.services.campaigns.poll()
  await closed
  await expect(seat.summary()).rejects.toMatchObject({ status: 401 })
  expect((await coast.as('rogr').players()).realms.find((realm) => realm.seat === 'rogr').standIn).toBeNull()
})

test('a stand-in’s link ends when the player says so, names another, or loses the seat', async () => {
  const server = await serve()
  const coast = await foundPublic(server)
  const lend = () => coast.as('rogr').nameStandIn({ name: 'Sam', until: inDays(7) })
  for (const end of [lend, () => coast.as('rogr').dismissStandIn(), () => coast.api('referee').renewLink('rogr')]) {
    const seat = seatBy(server, coast, await lend())
    await seat.summary()
    await end()
    await expect(seat.summary()).rejects.toMatchObject({ status: 401 })
  }
})

test('an export carries the page, the applications and the names, and a fork carries none', async () => {
  const [server, other] = [await serve(), await serve()]
  const coast = await foundPublic(server, {}, { pitch: 'Come' })
  const [ann, bo] = [await coast.applyFor('rogr'), await coast.applyFor(null, 'Bo')]
  await coast.referee.decide(ann.id, { status: 'accepted' })
  await coast.referee.namePlayer('Rae')
  await coast.api('referee').command(RESOLVE)

  const lines = []
  const record = await server.store.campaigns.find(coast.id)
  await exportCampaign(server.store, record, {
    reader: 'referee',
    at: Date.now(),
    write: async (text) => lines.push(text),
  })
  await restoreCampaign(other.store, await readExport(Readable.from([Buffer.from(lines.join(''))])), Date.now())
  const restored = withRecruiting(other, campaignOn(other, coast.founded))
  expect(await restored.referee.recruitment()).toEqual(await coast.referee.recruitment())
  expect((await restored.standing(bo.token)).status).toBe('new')
  await seatBy(other, coast, ann.token).summary()

  const fork = withRecruiting(
    server,
    campaignOn(server, await coast.api('referee').fork({ turn: 1, phase: 'round-1' })),
  )
  expect(await fork.referee.recruitment()).toMatchObject({ settings: { visibility: 'private' }, applications: [] })
})
