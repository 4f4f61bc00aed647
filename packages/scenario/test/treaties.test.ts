import { packState } from '@leyline/campaign'
import { mergeDeep } from '@leyline/rules/kernel'
import { MOST_TREATIES } from '@leyline/rules/treaties'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { HILLS, seated } from './seated.ts'

const offer = (to, terms) => ({ type: 'offer', to, title: 'Pact', ...terms })
const act = (act, from, to, number = 1) => ({ type: 'treaty', act, from, to, number })

function agree(game, from, to, terms, number = 1) {
  expect(game.send(from, offer(to, terms))).toBeUndefined()
  expect(game.send(to, act('sign', from, to, number))).toBeUndefined()
}

test('a secret treaty leaves no trace in any other stream, nor in the number of a later offer', () => {
  const [quiet, busy] = [seated(HILLS), seated(HILLS)]
  agree(busy, 'ann', 'bob', { text: 'Against Cat', gives: { gb: 3, tribute: { rp: 1 } } })
  for (const game of [quiet, busy]) {
    game.pass(4)
    game.send('ann', offer('cat', { text: 'Friends?' }))
  }
  expect(busy.send('bob', act('renounce', 'ann', 'bob'))).toBeUndefined()
  for (const seat of ['cat', 'spectator']) expect(busy.stream(seat)).toEqual(quiet.stream(seat))
})

test('a stranger is refused in the same words, whether or not the treaty exists', () => {
  const [quiet, busy] = [seated(HILLS), seated(HILLS)]
  busy.send('ann', offer('bob', { text: 'Against Cat' }))
  const refusal = busy.send('cat', act('sign', 'ann', 'bob'))
  expect(refusal.code).toBe('not-allowed')
  expect(refusal).toEqual(quiet.send('cat', act('sign', 'ann', 'bob')))
})

test('a party learns that a treaty fell through, and not what the other lacked', () => {
  const lacks = [{ gb: 0, items: ['orb'] }, { gb: 9, items: ['orb'] }, { gb: 20 }, { rp: 0, items: ['orb'] }]
  const games = lacks.map((bob) => {
    const game = seated(mergeDeep(HILLS, { regents: { bob } }))
    agree(game, 'ann', 'bob', { gives: { provinces: ['Birch'] }, asks: { gb: 10, rp: 1, items: ['orb'] } })
    game.pass()
    return game
  })
  for (const game of games) expect(game.stream('ann')).toEqual(games[0].stream('ann'))
  expect(games[0].stream('ann')).toContainEqual(expect.objectContaining({ type: 'treaty-ended', how: 'failed' }))
  expect(games[1].stream('bob')).toContainEqual(expect.objectContaining({ reason: 'It takes 10 GB, and you have 9.' }))
})

test('asking for a hidden source tells nothing of whether it is there', () => {
  const game = seated(
    mergeDeep(HILLS, { options: { sources: 'hidden' }, regents: { bob: { caster: { kind: 'arcane', level: 1 } } } }),
  )
  for (const id of ['Ash', 'Dell'])
    expect(game.send('bob', offer('wiz', { asks: { holdings: [{ in: id, type: 'source' }] } }))).toBeUndefined()
})

test('a proclaimed treaty and its renouncing are public, without its number', () => {
  const game = seated(HILLS)
  agree(game, 'ann', 'bob', { text: 'Friends', proclaimed: true })
  const heard = () => game.stream('spectator').filter(({ type }) => type.startsWith('treaty'))
  expect(heard()).toEqual([])
  game.pass()
  game.send('bob', act('renounce', 'ann', 'bob'))
  expect(heard().map(({ type }) => type)).toEqual(['treaty-proclaimed', 'treaty-repudiated'])
  expect(JSON.stringify(heard())).not.toContain('number')
})

test('the sequence in which different seats’ commands arrive changes nothing', () => {
  const commands = [
    ['bob', act('sign', 'ann', 'bob')],
    ['cat', act('sign', 'ann', 'cat')],
    ['wiz', act('sign', 'bob', 'wiz')],
    ['wiz', act('sign', 'cat', 'wiz')],
    ['cat', act('withdraw', 'cat', 'wiz')],
    ['ann', offer('wiz', { text: 'Later' })],
    ['bob', offer('wiz', { text: 'Later' })],
  ]
  const outcomeOf = (arrivals) => {
    const game = seated(HILLS)
    game.send('ann', offer('cat', { gives: { gb: 15 } }))
    game.send('ann', offer('bob', { gives: { gb: 15 } }))
    game.send('bob', offer('wiz', { gives: { gb: 30 } }))
    game.send('cat', offer('wiz', { gives: { gb: 1 } }))
    for (const [seat, command] of arrivals) game.send(seat, command)
    game.pass()
    return game.campaign.game.state
  }
  const expected = outcomeOf(commands)
  expect([...expected.domains.values()].map(({ gb }) => gb)).toEqual([5, 5, 20, 50])
  fc.assert(
    fc.property(fc.shuffledSubarray(commands, { minLength: commands.length }), (arrivals) => {
      expect(packState(outcomeOf(arrivals))).toEqual(packState(expected))
    }),
    { seed: 1, numRuns: 30 },
  )
})

test.each([
  ['ann', offer('nobody', { text: 'Hail' }), 'There is no regent called nobody'],
  ['ann', offer('ann', { text: 'Hail' }), 'other than yourself'],
  ['ann', offer('bob', {}), 'needs a term'],
  ['ann', offer('bob', { gives: { provinces: ['Dell'] } }), 'Ann does not rule Dell'],
  ['ann', offer('bob', { gives: { provinces: ['__proto__'] } }), 'no province called __proto__'],
  ['ann', offer('bob', { gives: { provinces: ['Ash', 'Ash'] } }), 'only once'],
  ['ann', offer('bob', { gives: { fealty: true }, asks: { fealty: true } }), 'each other’s vassals'],
  ['wiz', offer('bob', { gives: { holdings: [{ in: 'Ash', type: 'source' }] } }), 'cannot hold a source'],
  ['ann', offer('bob', { gives: { gb: -1 } }), 'gives.gb'],
  ['ann', offer('bob', { gives: { gold: 1 } }), 'gold'],
  ['referee', offer('bob', { text: 'Hail' }), 'regent'],
])('a bad offer from %s is refused and stores nothing (%#)', (seat, command, message) => {
  const game = seated(HILLS)
  const { length } = game.campaign.log
  expect(game.send(seat, command).message).toContain(message)
  expect(game.campaign.log).toHaveLength(length)
})

test('nobody signs his own offer, or buries another in offers', () => {
  const game = seated(HILLS)
  for (let made = 0; made < MOST_TREATIES; made++) game.send('ann', offer('bob', { text: 'Please' }))
  expect(game.send('ann', act('sign', 'ann', 'bob')).message).toContain('you may withdraw it')
  expect(game.send('ann', offer('bob', { text: 'Please' })).message).toContain(`At most ${MOST_TREATIES}`)
  expect(game.send('bob', offer('ann', { text: 'Stop' }))).toBeUndefined()
})

test('a rewind undoes all that a treaty moved, and leaves it signed unless it is whole', () => {
  const game = seated(HILLS)
  game.send('ann', offer('bob', { text: 'Friends', gives: { gb: 5 } }))
  game.pass()
  game.send('bob', act('sign', 'ann', 'bob'))
  game.pass()
  expect(game.sight('bob').domain.gb).toBe(25)
  expect(game.send('referee', { type: 'rewind', turn: 1, phase: 'round-2', reason: 'Oops' })).toBeUndefined()
  expect(game.sight('bob').domain).toMatchObject({ gb: 20, treaties: [{ status: 'signed' }] })
  game.pass()
  expect(game.sight('bob').domain.gb).toBe(25)
  expect(game.send('referee', { type: 'rewind', turn: 1, phase: 'round-2', whole: true })).toBeUndefined()
  expect(game.sight('bob').domain).toMatchObject({ gb: 20, treaties: [{ status: 'offered' }] })
})

test('other terms decline the offer that they answer, and no treaty that is in force', () => {
  const game = seated(HILLS)
  const standing = () =>
    game
      .known('ann')
      .domains.get('ann')
      .treaties.map(({ from, status }) => `${from} ${status}`)
  game.send('ann', offer('bob', { text: 'Friends?' }))
  expect(game.send('bob', offer('ann', { text: 'For a price', counters: 1 }))).toBeUndefined()
  expect(standing()).toEqual(['bob offered'])

  game.send('ann', act('sign', 'bob', 'ann'))
  game.pass(1)
  expect(game.send('ann', offer('bob', { text: 'More', counters: 1 }))).toBeUndefined()
  expect(standing()).toEqual(['bob in-force', 'ann offered'])
})
