import { timetableSchema } from '@leyline/rules/clock'
import { scenarioOf } from '@leyline/scenario'
import ICAL from 'ical.js'
import { describe, expect, test } from 'vitest'
import { serveOnClock } from './clocked.ts'
import { RESOLVE } from './harness.ts'

const SUNDAYS = 'Sundays at 20:00 in Europe/London'

async function setUp(deadline = SUNDAYS, changes = {}) {
  const server = await serveOnClock('2030-03-18T12:00:00Z')
  const campaign = await server.found({ clock: { deadline }, ...changes })
  return { server, campaign, referee: campaign.api('referee'), rogr: campaign.api('rogr') }
}

async function eventsAt(url) {
  const calendar = new ICAL.Component(ICAL.parse(await (await fetch(url)).text()))
  return calendar.getAllSubcomponents('vevent').map((event) => ({
    uid: event.getFirstPropertyValue('uid'),
    at: event.getFirstPropertyValue('dtstart').toJSDate().toISOString(),
    summary: event.getFirstPropertyValue('summary'),
    status: event.getFirstPropertyValue('status'),
  }))
}

describe('a calendar feed', () => {
  test('has the open deadline and those to come, across a change of the clocks', async () => {
    const name = 'Coast; a, \\ 🐉\r\nEND:VEVENT '.repeat(3).trim()
    const { server, rogr } = await setUp(SUNDAYS, { name })
    const url = await rogr.openCalendar()
    const events = await eventsAt(url)
    expect(events).toHaveLength(9)
    expect(events.slice(0, 2)).toMatchObject([
      {
        at: '2030-03-24T20:00:00.000Z',
        status: 'CONFIRMED',
        summary: `${name.replaceAll('\r\n', ' ')}: Orders due for round 1 of turn 1`,
      },
      { at: '2030-03-31T19:00:00.000Z', status: 'TENTATIVE' },
    ])
    await server.passTo('2030-03-24T20:00:00Z')
    expect((await eventsAt(url))[0]).toMatchObject({ uid: events[1].uid, status: 'CONFIRMED' })
  })

  test('follows an extension, a pause and the next phase', async () => {
    const { referee, rogr } = await setUp('4d')
    const url = await rogr.openCalendar()
    await referee.command({ type: 'extend', time: '1d' })
    expect(await eventsAt(url)).toMatchObject([{ at: '2030-03-23T12:00:00.000Z' }])
    await referee.command({ type: 'pause' })
    expect(await eventsAt(url)).toEqual([])
    for (const command of [{ type: 'resume' }, RESOLVE]) await referee.command(command)
    expect(await eventsAt(url)).toMatchObject([{ summary: expect.stringContaining('round 2') }])
  })

  test('has a token that opens nothing else, and is shown to no other seat', async () => {
    const { server, campaign, rogr } = await setUp()
    const url = await rogr.openCalendar()
    expect([await rogr.openCalendar(), await rogr.calendar()]).toEqual([url, url])
    const headers = { authorization: `Bearer ${new URL(url).searchParams.get('token')}` }
    expect((await fetch(campaign.url('/summary'), { headers })).status).toBe(401)
    expect((await fetch(`${server.origin}/api/calendar.ics?token=${campaign.token('rogr')}`)).status).toBe(401)
    expect(await campaign.api('referee', { as: 'rogr' }).calendar()).toBeNull()
    await expect(campaign.api('spectator').openCalendar()).rejects.toMatchObject({ status: 403 })
  })

  test.each([
    ['its holder ends it', ({ rogr }) => rogr.closeCalendar()],
    ['the link is renewed', ({ referee }) => referee.renewLink('rogr')],
    ['the link is revoked', ({ referee }) => referee.revokeLink('rogr')],
  ])('ends when %s', async (_, end) => {
    const made = await setUp()
    const url = await made.rogr.openCalendar()
    expect((await fetch(url)).status).toBe(200)
    await end(made)
    expect((await fetch(url)).status).toBe(401)
  })
})

describe('a time zone', () => {
  const isTaken = (zone) => timetableSchema.safeParse(`Sundays at 20:00 in ${zone}`).success

  test('needs an IANA name', async () => {
    const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
    const abbreviations = letters.flatMap((first) => letters.map((second) => `${first}${second}T`))
    expect(abbreviations.filter(isTaken)).toEqual(['CET', 'EET', 'EST', 'GMT', 'HST', 'MET', 'MST', 'UCT', 'WET'])
    expect(['bst', '+01:00', 'SystemV/EST5', 'Anuire/Ilien'].filter(isTaken)).toEqual([])
    expect(['UTC', 'Europe/Kyiv', 'US/Pacific', 'Etc/GMT+5', 'asia/kolkata'].every(isTaken)).toBe(true)

    const { referee, rogr } = await setUp()
    await expect(referee.command({ type: 'clock', settings: { deadline: 'Sundays at 20:00 in BST' } })).rejects.toThrow(
      'IANA',
    )
    await expect(rogr.setChannel('webhook', { address: 'https://example.org', timeZone: 'BST' })).rejects.toThrow(
      'IANA',
    )
  })

  test('that was stored as BST keeps its times, and its campaign can be played, amended and written out', async () => {
    const { server, campaign, referee } = await setUp('Sundays at 20:00 in Asia/Dhaka')
    await server.restart(() => {
      server.sql(`update events set body = replace(body, 'Asia/Dhaka', 'BST')`)
      server.sql('delete from snapshots')
    })
    await referee.command(RESOLVE)
    await referee.command({ type: 'ruling', do: 'amend-world', patch: { regents: { rogr: { name: 'Rogr II' } } } })
    expect((await referee.deadlines()).scheduled.slice(0, 2)).toEqual([
      '2030-03-24T14:00:00.000Z',
      '2030-03-31T14:00:00.000Z',
    ])
    const { state } = (await server.services.campaigns.get(campaign.id)).game
    expect(state.clock.settings.deadline).toBe('Sundays at 20:00 in BST')
    expect(scenarioOf(state, 'referee').clock.deadline).toBe('Sundays at 20:00 in Asia/Dhaka')
  })
})
