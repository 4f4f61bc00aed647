import { keyedDice } from '@leyline/rules/dice'
import { describe, expect, test } from 'vitest'
import { fork, fromSnapshot, runClock, refundOutage, openStep, replay, toSnapshot } from '../src/index.ts'
import { dice, newCampaign } from './campaign.ts'

const HOUR = 3_600_000

const ready = { type: 'orders', orders: [], ready: true }

describe('the machine', () => {
  test('runs each step that the options call for, and dissipation unasked', () => {
    const campaign = newCampaign({ bidding: 'declared', review: true })
    const steps = Array.from({ length: 6 }, () => {
      const step = Object.values(openStep(campaign.game)).join(' ')
      campaign.send('referee', { type: 'resolve' })
      return step
    })
    expect(steps).toEqual([
      '1 round-3 orders',
      '1 round-3 reactions',
      '1 round-3 review',
      '2 maintenance orders',
      '2 maintenance review',
      '2 round-1 orders',
    ])
  })

  test('stands in the same place for every viewer, from the log or from a snapshot', () => {
    const campaign = newCampaign({ bidding: 'declared' })
    campaign.send('referee', { type: 'resolve' })
    for (const viewer of ['a', 'spectator', 'referee'])
      expect(replay(campaign.seenBy(viewer)).position).toEqual(campaign.game.position)
    expect(toSnapshot(fromSnapshot(JSON.parse(JSON.stringify(toSnapshot(campaign.game)))))).toEqual(
      toSnapshot(campaign.game),
    )
  })

  test('refuses a log that is out of order', () => {
    expect(() => replay([...newCampaign().seenBy('a'), { type: 'reactions-closed' }])).toThrow(
      /cannot take reactions-closed/,
    )
  })

  test('resolves once all are ready, those who were ready ahead included', () => {
    const campaign = newCampaign()
    for (const seat of ['a', 'b']) campaign.send(seat, { ...ready, turn: 2, phase: 'maintenance' })
    campaign.send('a', ready)
    expect(openStep(campaign.game).phase).toBe('round-3')
    campaign.send('b', ready)
    expect(openStep(campaign.game)).toEqual({ turn: 2, phase: 'round-1', step: 'orders' })
  })

  test('waits for the referee when bots alone are ready', () => {
    const campaign = newCampaign({ bot: 'passive' })
    for (const seat of ['a', 'b']) campaign.send(seat, ready)
    expect(openStep(campaign.game).phase).toBe('round-3')
  })
})

test.each([
  ['spectator', { type: 'say', to: 'all', text: 'Hello' }, 'forbidden'],
  ['a', { type: 'resolve' }, 'forbidden'],
  ['a', { type: 'seat', regent: 'b', bot: 'passive' }, 'forbidden'],
  ['referee', ready, 'forbidden'],
  ['a', { ...ready, phase: 'round-2' }, 'phase-over'],
  ['a', { ...ready, turn: 3 }, 'too-early'],
  ['a', { type: 'bid', bids: [] }, 'wrong-step'],
  ['referee', { type: 'publish' }, 'wrong-step'],
  ['a', { type: 'orders', orders: [{ do: 'fly' }] }, 'malformed'],
])('%s sending %j is refused as %s', (seat, command, code) => {
  expect(newCampaign().send(seat, command)).toBe(code)
})

test('publishing gives the outcome that the referee was shown, and nobody else saw it first', () => {
  const campaign = newCampaign({ review: true })
  campaign.send('referee', { type: 'resolve' })
  const { draft } = campaign.game.state.review
  expect(campaign.seenBy('a').map(({ type }) => type)).not.toContain('initiative-rolled')
  const before = campaign.log.length
  campaign.send('referee', { type: 'publish' })
  expect(draft).not.toEqual([])
  expect(campaign.log.slice(before + 1, before + 1 + draft.length)).toEqual(draft)
})

describe('amendments that are made without sight of each other', () => {
  const gift = { do: 'adjust-treasury', regent: 'a', gb: 1 }
  const tale = (text) => ({ to: 'all', text })
  const override = (result) => ({ regent: 'a', place: '1', result })

  function amended(...revisions) {
    const campaign = newCampaign({ review: true })
    campaign.send('a', { type: 'orders', orders: [{ do: 'custom', text: 'Hold a fair' }] })
    campaign.send('referee', { type: 'resolve' })
    const answers = revisions.map((revision) => campaign.send('referee', { type: 'review', ...revision }))
    return { ...campaign.game.state.review.amendments, answers }
  }

  test('add up, and the latest override of an order stands', () => {
    expect(
      amended(
        { rulings: [gift], overrides: [override('void')] },
        { narratives: [tale('Rain')], overrides: [override('failure')] },
      ),
    ).toMatchObject({ rulings: [gift], narratives: [tale('Rain')], overrides: [override('failure')] })
  })

  test('take out only what they name, and only once', () => {
    const rain = { drop: { narratives: [tale('Rain')] } }
    const oneGift = { drop: { rulings: [{ gb: 1, regent: 'a', do: gift.do }] } }
    expect(amended({ rulings: [gift, gift], narratives: [tale('Rain'), tale('Sun')] }, rain, rain, oneGift)).toEqual({
      overrides: [],
      battles: [],
      rulings: [gift],
      narratives: [tale('Sun')],
      answers: Array(4).fill('accepted'),
    })
  })

  test('cannot together pass the limit', () => {
    const many = { narratives: Array(600).fill(tale('Rain')) }
    expect(amended(many, many)).toMatchObject({ ...many, answers: ['accepted', 'not-allowed'] })
  })
})

describe('a phase that is played again', () => {
  const hashes = (events) => events.findLast(({ type, turn }) => type === 'dice-sealed' && turn === 1).hashes['round-3']

  test('has new dice after a rewind, and the letters stay', () => {
    const campaign = newCampaign()
    const first = hashes(campaign.seenBy('a'))
    campaign.send('referee', { type: 'resolve' })
    campaign.send('a', { type: 'say', to: ['b'], text: 'Still here' })
    expect(campaign.send('referee', { type: 'rewind', turn: 1, phase: 'round-3' })).toBe('accepted')
    expect(hashes(campaign.seenBy('a'))).not.toBe(first)
    expect(campaign.seenBy('b').filter(({ type }) => type === 'said')).toHaveLength(1)
  })

  test('in a fork waits for everyone again', () => {
    const campaign = newCampaign()
    for (const seat of ['a', 'b']) campaign.send(seat, ready)
    const pastPhase = campaign.findPhase({ turn: 1, phase: 'round-3' })
    const { game, entries } = fork(pastPhase, 'Another way', keyedDice('other'), 0)
    const events = [...campaign.log.slice(0, pastPhase.length), ...entries].map(({ event }) => event)
    expect(toSnapshot(replay(events))).toEqual(toSnapshot(game))
    expect([game.state.name, openStep(game).phase, game.state.waiting.size]).toEqual(['Another way', 'round-3', 2])
  })
})

describe('a deadline', () => {
  const { game } = newCampaign({ clock: { deadline: '10h' } })

  test('brings one reminder, and closes nothing early', () => {
    const reminded = runClock(game, dice, 5 * HOUR)
    expect(reminded.entries.map(({ event }) => event.type)).toEqual(['deadline-neared'])
    expect(runClock(reminded.game, dice, 10 * HOUR - 1)).toBeNull()
    expect(runClock(game, dice, 10 * HOUR).game.state.clock.deadline.at).toBe(20 * HOUR)
  })

  test('gets back the time of an outage, once', () => {
    const outage = { from: 9 * HOUR, to: 30 * HOUR }
    const restored = refundOutage(game, dice, outage).game
    expect(restored.state.clock.deadline.at).toBe(31 * HOUR)
    expect(refundOutage(restored, dice, outage).entries).toEqual([])
  })

  test('gets nothing for an outage that began after it', () => {
    expect(refundOutage(game, dice, { from: 11 * HOUR, to: 30 * HOUR }).entries).toEqual([])
  })
})
