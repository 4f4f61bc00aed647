import { Chance } from '@leyline/bots'
import { History } from '@leyline/client'
import { IndexedHistory, NotHeld, openHistory, seasonAt } from '@leyline/history'
import { DEFAULT_OPTIONS } from '@leyline/rules/ruleset'
import { write } from '@leyline/store'
import { toSnapshot } from '@leyline/turn'
import { expect, test } from 'vitest'
import { Checkpointer } from '../../apps/server/src/campaign/writing/checkpointer.ts'
import { Replica } from '../../apps/server/src/campaign/replica.ts'
import { campaignOn, serve } from '../../apps/server/test/harness.ts'
import { logOf, throughJson } from './campaign.ts'
import { Coverage } from './coverage.ts'
import { IS_QUICK, randomCampaign } from './random-campaigns.ts'
import { expectSame } from './same.ts'
import { streamOf, viewersOf } from './viewers.ts'

const FOG = { ...DEFAULT_OPTIONS, bidding: 'declared', sources: 'hidden', war: 'full', armies: 'hidden' } as const
const plain = (game) => throughJson(toSnapshot(game))

/** Stores a log in a real server, with chapters far shorter than its own. */
async function served(log, viewers) {
  const server = await serve({ rateLimit: false })
  const { store } = server
  const { id, tokens } = await store.campaigns.create({
    name: 'Random',
    secret: '',
    seats: viewers,
    entries: log.map(write),
  })
  const replica = new Replica({ store, now: Date.now }, await store.campaigns.find(id))
  await replica.load()
  const faults = []
  for (const viewer of viewers)
    await new Checkpointer(store, replica, (fault) => faults.push(fault), 20).bringUp(viewer)
  expect(faults).toEqual([])
  const regents = Object.fromEntries(tokens)
  return campaignOn(server, { campaign: id, tokens: { ...regents, regents } })
}

test.skipIf(IS_QUICK).each([
  ['in the fog of war', FOG],
  ['with reviews', { ...DEFAULT_OPTIONS, review: true }],
])('%s, each viewer’s checkpoints and chapters equal a full replay of their own stream', async (name, options) => {
  const seed = `checkpoints ${process.env.PROPERTY_SEED ?? ''} ${name}`
  const campaign = randomCampaign(seed, options, new Coverage([]), undefined, 26)
  const [log, viewers, chance] = [logOf(campaign), viewersOf(campaign.game.state), new Chance(seed)]
  const stored = await served(log, viewers)

  for (const viewer of viewers) {
    const stream = new History()
    stream.append(streamOf(viewer, log).map((event, index) => ({ n: index + 1, ...throughJson(event) })))
    const whole = new IndexedHistory(stream)
    whole.catchUp()

    const { history: latest, earlier } = await openHistory(stored.api('referee', { as: viewer }))
    latest.append(stream.events.slice(latest.start))
    const sparse = new IndexedHistory(latest, earlier)
    sparse.catchUp()
    expect(sparse.checkpoints.length).toBeGreaterThan(1)

    const fetching = async (read) => {
      try {
        return read(sparse)
      } catch (error) {
        if (!(error instanceof NotHeld)) throw error
        await earlier.fetch(error.range)
        return fetching(read)
      }
    }
    const agree = async (read) => expectSame(await fetching(read), read(whole))
    const outline = (history) => [
      [history.first, history.length, history.calendar],
      history.turns().map((turn) => history.spansOf(turn)),
      history
        .openingsAt(history.length)
        .map((n) => history.undoingTo(history.dateAt(n), { whole: false, scenes: false })),
      history.eventsOf('said').map(({ n, event }) => ({ ...event, n })),
    ]
    expectSame(outline(sparse), outline(whole))
    // Backwards, so that each comes from the server and not from the chapter before it.
    for (const n of sparse.checkpoints.toReversed()) await agree((history) => plain(history.gameAt(n)))
    for (let jump = 0; jump < 6; jump++) {
      const { n } = chance.pick(stream.events)
      expect(sparse.dateAt(n)).toEqual(stream.gameAt(n).state.now)
      await agree((history) => plain(history.gameAt(n)))
      await agree((history) =>
        history.between(n, n + 60).map(({ event }) => [event, history.stands(event.n, history.length)]),
      )
    }
    const present = { moment: whole.length, state: stream.game.state, calendar: null }
    await agree((history) => seasonAt(history, present, 2).season.map(({ n }) => n))
  }
})
