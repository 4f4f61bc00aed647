import { tell } from '@leyline/campaign'
import { mergeDeep } from '@leyline/rules/kernel'
import { advance, NEW_GAME, NoticeComposer } from '@leyline/turn'
import { describe, expect, test } from 'vitest'
import { setDice } from '../src/node.ts'
import { HILLS, seated } from './seated.ts'

const hills = (patch = {}) => seated(mergeDeep(HILLS, patch), setDice({}))
const rule = (game, ruling) => expect(game.send('referee', { type: 'ruling', ruling })).toBeUndefined()
const direct = (game, command) => game.send('referee', { ...game.campaign.open, ...command })
const rewind = (game, phase, rest = {}) =>
  expect(game.send('referee', { type: 'rewind', turn: 1, phase, ...rest })).toBeUndefined()
const save = (game, seat, phase, ...orders) =>
  expect(game.send(seat, { type: 'orders', turn: 1, phase, orders, ready: true })).toBeUndefined()
const plan = (text, rest = {}) => ({ do: 'custom', text, ...rest })
const gift = (gb) => ({ do: 'adjust-treasury', regent: 'ann', gb })

function chronicle(game, seat) {
  let known = NEW_GAME
  return game.stream(seat).flatMap((event) => {
    const tale = tell(event, known.state)
    known = advance(known, event)
    return tale?.text ?? []
  })
}

describe('a rewind', () => {
  test('keeps what was ruled in any step of its phase, and undoes what was ruled on its outcome or later', () => {
    const game = hills({ options: { bidding: 'declared', review: true } })
    rule(game, gift(1))
    rule(game, { do: 'set-figure', figure: 'ley.upkeep', value: 3 })
    game.order('ann', { do: 'rule-holding', in: 'Ash', type: 'law' })
    direct(game, { type: 'resolve' })
    rule(game, gift(2))
    direct(game, { type: 'resolve' })
    rule(game, gift(4))
    direct(game, { type: 'review', rulings: [gift(8)] })
    direct(game, { type: 'publish' })
    rule(game, gift(16))
    rule(game, { do: 'set-figure', figure: 'ley.upkeep', value: 5 })
    const standing = () => [game.sight('ann').domain.gb, game.known('bob').ruleset.ley.upkeep]

    rewind(game, 'round-1')
    expect(standing()).toEqual([27, 3])
    rewind(game, 'round-1')
    expect(standing()).toEqual([27, 3])
    rewind(game, 'round-1', { whole: true })
    expect(standing()).toEqual([20, 1])
  })

  test('forgets the declarations and bids of its phase', () => {
    const game = hills({ options: { bidding: 'declared' } })
    game.order('cat', { do: 'rule-holding', in: 'Birch', type: 'guild' })
    direct(game, { type: 'resolve' })
    expect(game.sight('ann').domain.phase.declarations).toHaveLength(1)
    rewind(game, 'round-1')
    expect(game.sight('ann').domain.phase.declarations).toEqual([])
  })

  test('gives back as drafts what each player last saved for later phases, and nothing that a bot gave', () => {
    const game = hills({ regents: { bob: { bot: 'passive' } } })
    for (const phase of ['round-1', 'round-2', 'round-3']) save(game, 'ann', phase, plan(`First for ${phase}`))
    game.pass()
    save(game, 'ann', 'round-2', plan('Second thoughts'))
    save(game, 'ann', 'round-3')
    save(game, 'bob', 'round-2', plan('A bot’s whim'))
    game.send('ann', { type: 'orders', turn: 2, phase: 'round-1', orders: [plan('Next season')] })
    game.pass()
    const drafts = (seat) => game.sight(seat).domain.orders.map(({ orders, ready }) => [orders[0].text, ready])

    for (let rewinds = 0; rewinds < 2; rewinds++) {
      rewind(game, 'round-1')
      expect(drafts('ann')).toEqual([
        ['First for round-1', false],
        ['Second thoughts', false],
        ['Next season', false],
      ])
      expect(drafts('bob')).toEqual([])
    }
    expect(JSON.stringify(game.stream('cat'))).not.toMatch(/thoughts|Next season/)
  })
})

describe('a review', () => {
  function reviewed() {
    const game = hills({ options: { review: true }, regents: { ann: { court: 'fine' }, bob: { bot: 'passive' } } })
    expect(game.order('ann', { do: 'diplomacy', with: 'bob' })).toBeUndefined()
    direct(game, { type: 'resolve' })
    return game
  }
  const outcomes = (events) => events.map(({ type }) => type).filter((type) => /^order-/.test(type))
  const drafted = (game) => outcomes(game.known('referee').review.draft.map(({ event }) => event))

  test('is drafted again when a change of seat changes the outcome, and a draft that is out of date is not published', () => {
    const game = reviewed()
    expect(drafted(game)).toEqual(['order-resolved'])
    game.send('bob', { type: 'seat', regent: 'bob', bot: null })
    expect(drafted(game)).toEqual(['order-voided'])
    expect(direct(game, { type: 'publish', draft: 1 }).message).toContain('The draft has changed')
    expect(direct(game, { type: 'publish', draft: 2 })).toBeUndefined()
    expect(outcomes(game.stream('ann'))).toEqual(['order-voided'])
  })

  test('stands through what does not touch it, and is published with last words', () => {
    const game = reviewed()
    save(game, 'cat', 'round-2', plan('Later'))
    direct(game, { type: 'pause' })
    expect(direct(game, { type: 'publish', narratives: [{ to: ['nobody'], text: 'Lost' }] }).refused).toBe(true)
    expect(direct(game, { type: 'publish', draft: 1, narratives: [{ to: ['ann'], text: 'Rain' }] })).toBeUndefined()
    expect(['ann', 'bob'].map((seat) => chronicle(game, seat).join().includes('Rain'))).toEqual([true, false])
  })

  test('says that the referee ruled, in the chronicle and in the notice', () => {
    const game = reviewed()
    direct(game, { type: 'review', overrides: [{ regent: 'ann', place: 1, result: 'failure' }] })
    direct(game, { type: 'publish' })
    const told = 'The referee rules that Ann fails to win goodwill from Bob (the dice gave 10 against 10).'
    expect(chronicle(game, 'ann')).toContain(told)
    const notices = new NoticeComposer(game.campaign.log, game.campaign.game).for('ann')
    expect(notices.flatMap(({ lines }) => lines)).toContain(told)
  })
})

test('a free-text order waits with what was paid, and its answer is a notice for its regent alone', () => {
  const game = hills()
  game.order('ann', plan('Hold a fair', { rp: 3, gb: 2 }))
  game.pass()
  expect(game.known('referee').domains.get('ann').matters).toMatchObject([{ paid: { rp: 3, gb: 2 } }])
  expect(chronicle(game, 'referee')).toContain(
    'Ann puts a plan before the referee: “Hold a fair” (paying 3 RP and 2 GB).',
  )
  const { length } = game.campaign.log
  rule(game, { do: 'settle-matter', regent: 'ann', matter: 1, text: 'It rains' })
  const notices = new NoticeComposer(game.campaign.log.slice(length), game.campaign.game)
  expect(notices.for('ann')).toMatchObject([{ headline: 'An answer from the referee', lines: ['It rains'] }])
  expect(['bob', 'referee', 'spectator'].flatMap((seat) => notices.for(seat))).toEqual([])
})

test('a change of the house rules says which, and to what', () => {
  const game = hills()
  rule(game, { do: 'house-rules', ruleset: { ley: { upkeep: 3 }, actions: { diplomacy: { gb: 4 } } } })
  expect(chronicle(game, 'spectator').at(-1)).toBe(
    'The house rules change: ley upkeep goes from 1 to 3 and diplomacy GB goes from 1 to 4 (by the referee’s ruling).',
  )
})

test.each([
  [{ name: 'Other Hills' }, 'Here Other Hills branches off from The Hills.'],
  [{ name: 'The Hills' }, 'From here The Hills goes on as a copy, with new dice.'],
  [{ name: 'The Hills', restored: true }, 'The Hills is restored from a file, and goes on with new dice.'],
])('a campaign never branches off from itself: %o', (fields, text) => {
  expect(tell({ type: 'campaign-forked', epoch: 1, ...fields }, hills().known('spectator')).text).toBe(text)
})

test('a ruling on a holding changes only what it names', () => {
  const game = hills()
  const law = { do: 'set-holding', in: 'Ash', type: 'law', regent: 'ann' }
  const held = () =>
    game
      .known('bob')
      .provinces.get('Ash')
      .holdings.find(({ type }) => type === 'law')
  for (const change of [{ contested: true }, { fortified: 1 }, { level: 3 }]) rule(game, { ...law, ...change })
  expect(held()).toMatchObject({ level: 3, contested: true, fortified: 1 })
  rule(game, { ...law, contested: false })
  expect(held()).toMatchObject({ level: 3, contested: false, fortified: 1 })
})

test('any spelling of a known item is that item, and a keepsake keeps its name', () => {
  const [potion, ring] = ['potion-of-ley-line-finding', 'ring-of-ley-discovery']
  const game = hills({ regents: { wiz: { items: ['The Ring of Ley Discovery'] } } })
  const items = () => game.sight('wiz').domain.items
  for (const item of ['Potion of ley line finding', 'a potion of LEYLINE finding', 'Old Boot'])
    rule(game, { do: 'give-item', regent: 'wiz', item })
  expect(items()).toEqual([ring, potion, potion, 'Old Boot'])
  rule(game, { do: 'take-item', regent: 'wiz', item: 'Potion of Ley-Line Finding' })
  game.order(
    'wiz',
    { do: 'use-item', item: 'Potion of ley line finding', in: 'Ash' },
    { do: 'grant', to: 'ann', item: 'old boot' },
  )
  game.pass()
  expect([items(), game.sight('ann').domain.items]).toEqual([[ring], ['Old Boot']])
})
