import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { HAS_POSTGRES, usePostgres } from '../postgres.ts'
import { Campaign } from './campaign.ts'
import { run } from './command-line.ts'
import { eventTypesOf, frozenEvents, RELEASES, storedEvents, thaw, thawJson } from './frozen.ts'
import { losses } from './interface/compare.ts'
import { playOnAndRewind } from './play-on.ts'
import { reopen } from './reopen.ts'
import { openWebhook } from './webhook.ts'

const postgres = usePostgres()

const OPENINGS = [
  { title: 'the SQLite file', name: 'sqlite.db', withSamples: true },
  { title: 'the SQLite file with no snapshots', name: 'sqlite.db', withoutSnapshots: true },
  { title: 'the PostgreSQL dump', name: 'postgres.sql' },
  { title: 'the operator’s export', name: 'operator.jsonl' },
  { title: 'the referee’s export', name: 'referee.jsonl' },
]

function ofType(type, events) {
  return events.filter((event) => event.type === type)
}

/** A deadline moves back by however long the campaign lay frozen, unless its clock was paused. */
function expectSummary(today, { deadline, ...frozen }, seat) {
  expect(losses(frozen, today, `${seat}’s summary`)).toEqual([])
  if (deadline === null || frozen.paused) expect(today.deadline).toBe(deadline)
  else expect(Date.parse(today.deadline)).toBeGreaterThan(Date.now())
}

function expectStream(served, stored, seat) {
  const stream = stored
    .filter(({ audience }) => audience === 'all' || audience.includes(seat) || /^referee(:|$)/.test(seat))
    .map(({ body }, place) => ({ n: place + 1, ...JSON.parse(body) }))
  expect(
    stream.flatMap((event, place) => losses(event, served[place], `${seat}’s event ${event.n}, ${event.type}`)),
  ).toEqual([])
}

describe.each(RELEASES)('release %s', (release) => {
  const contents = thawJson(release, 'contents.json')

  test('has every type of event frozen', () => {
    const types = new Set(frozenEvents([release]).map(({ body }) => JSON.parse(body).type))
    expect([...types].sort()).toEqual(eventTypesOf(release))
  })

  for (const { title, name, withSamples, withoutSnapshots } of OPENINGS)
    describe.skipIf(name === 'postgres.sql' && !HAS_POSTGRES)(title, () => {
      const { host, campaigns } = contents[name]
      const stored = storedEvents(release, name)
      const caught = (moment) => campaigns.filter(({ title, isSample }) => !isSample && title.includes(moment))
      let server, webhook

      const reach = ({ id, links }) => new Campaign(server.origin, id, links)
      const verify = async ({ id }) =>
        expect(await run(server.program, 'verify', id, '--db', server.db)).toContain('is sound')

      beforeAll(async () => {
        webhook = await openWebhook(204)
        const copy = await reopen(name, thaw(release, name), postgres)
        server = copy.server
        // The frozen webhook is long gone, and a notice is kept for three days only.
        copy.sql(
          `update channels set address = '${webhook.address}', rests_until = 0; update outbox set at = ${Date.now()}`,
        )
        if (withoutSnapshots) copy.sql('delete from snapshots')
        await server.start('--no-rate-limit', '--private-webhooks', 'allow', '--log-level', 'error')
      })

      afterAll(async () => {
        await server?.dispose()
        webhook.close()
        expect(server.stderr).toBe('')
      })

      async function expectAsFrozen(frozen) {
        const campaign = reach(frozen)
        const log = stored.filter(({ campaign }) => campaign === frozen.id)
        for (const [seat, summary] of Object.entries(frozen.summaries)) {
          expectSummary(await campaign.summary(seat), summary, seat)
          if (!withoutSnapshots) expectStream(await campaign.events(seat), log, seat)
        }
        expect(await campaign.open()).toEqual(frozen.open)
        const image = await campaign.request('spectator', '/map')
        expect(image.ok ? Buffer.from(await image.arrayBuffer()).toString('base64') : null).toBe(frozen.map)
      }

      if (host)
        test('the host’s link lists every campaign', async () => {
          const response = await fetch(`${server.origin}/api/campaigns`, {
            headers: { authorization: `Bearer ${host}` },
          })
          const idsOf = (list) => list.map(({ id }) => id).sort()
          expect(idsOf((await response.json()).campaigns)).toEqual(idsOf(campaigns))
        })

      if (host)
        test('the notices that were queued are sent', async () => {
          await expect.poll(() => webhook.received.length).toBeGreaterThan(0)
          const [{ notices, ...addressee }] = webhook.received
          expect(addressee).toEqual({ campaign: caught('notices queued')[0].id, seat: 'duke' })
          expect(notices.map(({ occasion }) => occasion)).toEqual(
            expect.arrayContaining(['letter', 'result', 'opening']),
          )
          expect(notices[0].lines).toEqual(['Your steward is robbing you.'])
        })

      /** Holds a campaign to all that was frozen, plays it on, and gives what its next two turns brought. */
      async function playOnFrom(frozen) {
        await expectAsFrozen(frozen)
        if (!withoutSnapshots) await verify(frozen)
        const { played, replayed } = await playOnAndRewind(reach(frozen))
        for (const events of [played, replayed]) expect(ofType('order-resolved', events).length).toBeGreaterThan(3)
        await verify(frozen)
        return played
      }

      test.concurrent.each(caught('in reactions'))(
        'a campaign in reactions plays on, and its bid fires',
        async (frozen) => {
          const [bid] = ofType('bid-fired', await playOnFrom(frozen))
          expect(bid).toMatchObject({ regent: 'duke', side: 'oppose', rp: 2, declaration: { actor: 'fox' } })
        },
      )

      test.concurrent.each(caught('in review'))(
        'a campaign in review plays on, with its amendments',
        async (frozen) => {
          const played = await playOnFrom(frozen)
          expect(played).toContainEqual(expect.objectContaining({ type: 'order-voided', regent: 'baron', place: '1' }))
          expect(played).toContainEqual(
            expect.objectContaining({ type: 'item-gained', regent: 'duke', item: 'a-white-hart' }),
          )
          expect(ofType('said', played)[0].text).toBe('A comet hangs over the vale.')
        },
      )

      test.concurrent.each(caught('after a rewind'))(
        'a rewound campaign plays on, with the orders that came back',
        async (frozen) => {
          const deeds = ofType('order-resolved', await playOnFrom(frozen)).map(
            ({ regent, kind }) => `${regent} ${kind}`,
          )
          expect(deeds).toContain('mage forge-ley-line')
        },
      )

      test.concurrent.each(caught('saved ahead'))('orders saved ahead run in their phases', async (frozen) => {
        const deeds = ofType('order-resolved', await playOnFrom(frozen)).map(({ regent, kind }) => `${regent} ${kind}`)
        expect(deeds.filter((deed) => ['fox ply-trade', 'duke decree'].includes(deed))).toEqual([
          'fox ply-trade',
          'fox ply-trade',
          'duke decree',
        ])
        const headlines = () => webhook.received.flatMap(({ notices }) => notices.map(({ headline }) => headline))
        await vi.waitFor(() => expect(headlines()).toContain('Round 1 of turn 4 is open for orders'), 60_000)
      })

      test.concurrent.each(caught('forked'))('a fork plays on', playOnFrom)

      test.concurrent.each(caught('ended'))(
        'an ended campaign shows its archive to all, and a fork of it plays on',
        async (frozen) => {
          await expectAsFrozen(frozen)
          const campaign = reach(frozen)
          expect(await campaign.events('fox', 0, '&as=archive')).toEqual(await campaign.events('referee'))
          await verify(frozen)
          const fork = await campaign.fork({ turn: 2, phase: 'round-2' })
          await playOnAndRewind(fork)
          await verify(fork)
        },
      )

      // A sample's old rolls are verified along with its new ones.
      if (withSamples)
        test.concurrent.each(campaigns.filter(({ isSample }) => isSample))(
          'a sample plays on: $title',
          async (frozen) => {
            await expectAsFrozen(frozen)
            await playOnAndRewind(reach(frozen))
            await verify(frozen)
          },
        )
    })
})
