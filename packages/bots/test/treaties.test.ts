import { Sight } from '@leyline/rules/world'
import { expect, test } from 'vitest'
import { answerFor, offersBefore } from '../src/index.ts'
import { after, army, realm } from './realm.ts'

const offer = (terms) => ['bram', { type: 'offer', to: 'ada', title: 'A bargain', ...terms }]
const ada = (changes) => ({ regents: { ada: changes } })
const told = (instructions) => ada({ instructions })

function answerIn({ state }) {
  const sight = new Sight(state, 'ada')
  return answerFor(sight, sight.me.bot, offersBefore(sight).at(-1))
}

const SALE = { gives: { gb: 60 }, asks: { provinces: ['Cedar'] } }
const TRIBUTE = { gives: { tribute: { gb: 2 } }, asks: { gb: 5 }, turns: 3 }
const PURCHASE = { gives: { provinces: ['Elm'] }, asks: { gb: 20 } }
const WAR = { wars: ['bram'] }
const THREE = { others: ['cole'] }
const pledge = (giver, taker, what) => ({ giver, taker, pledge: what })
const invasion = (by, of, place) => ({ regents: { [by]: { wars: [of], units: army(place, 2) } } })

test.each([
  ['a gift', {}, { gives: { gb: 1 } }, 'sign'],
  ['a demand', {}, { asks: { gb: 1 } }, 'decline'],
  ['a good price for a province', {}, SALE, 'sign'],
  ['a poor one', {}, { ...SALE, gives: { gb: 48 } }, 'counter'],
  ['the same from a friend', told({ friends: ['bram'] }), { ...SALE, gives: { gb: 48 } }, 'sign'],
  ['any price for a province that it wants', told({ wants: ['Cedar'] }), { ...SALE, gives: { gb: 900 } }, 'decline'],
  ['any price for most of its realm', {}, { gives: { gb: 900 }, asks: { provinces: ['Ash', 'Birch'] } }, 'decline'],
  ['a sale that it is never to make', told({ never: ['investiture'] }), SALE, 'decline'],
  ['a gift from an enemy', told({ enemies: ['bram'] }), { gives: { gb: 9 }, text: 'Let us talk' }, 'decline'],
  ['a cheap province', {}, PURCHASE, 'sign'],
  ['the same, out of gold that it is to keep', told({ keep: 30 }), PURCHASE, 'decline'],
  ['a loan to a stranger', {}, TRIBUTE, 'decline'],
  ['a loan to a friend', told({ friends: ['bram'] }), TRIBUTE, 'sign'],
  ['fealty to an equal', {}, { gives: { gb: 900 }, asks: { fealty: true } }, 'decline'],
  ['peace', ada(WAR), { peace: true }, 'sign'],
  ['trade in wartime', ada(WAR), SALE, 'decline'],
  [
    'peace, when it is warlike and winning',
    ada({ ...WAR, bot: 'aggressive', units: army('Ash', 3) }),
    { peace: true },
    'counter',
  ],
  [
    'peace at a price, when it is losing',
    { regents: { ada: WAR, bram: { units: army('Elm', 3) } } },
    { peace: true, asks: { gb: 5 } },
    'sign',
  ],
  ['a gift among three', {}, { to: 'cole', others: ['ada'], pledges: [pledge('bram', 'ada', { gb: 2 })] }, 'sign'],
  [
    'a small gift for a large one to a third',
    {},
    { ...THREE, gives: { gb: 2 }, pledges: [pledge('ada', 'cole', { gb: 9 })] },
    'decline',
  ],
  [
    'a sale that a third pays for',
    {},
    { ...THREE, asks: SALE.asks, pledges: [pledge('cole', 'ada', SALE.gives)] },
    'sign',
  ],
  [
    'a demand among the further pledges',
    {},
    { gives: { gb: 1 }, pledges: [pledge('ada', 'bram', SALE.asks)] },
    'counter',
  ],
  ['a gift in a treaty with an enemy', told({ enemies: ['cole'] }), { ...THREE, gives: { gb: 9 } }, 'decline'],
  ['nothing for passage', {}, { asks: { passage: true } }, 'counter'],
  ['a toll for passage', {}, { asks: { passage: true }, gives: { gb: 5 } }, 'sign'],
  ['an alliance that it has no need of', {}, { alliance: true }, 'counter'],
  ['an alliance with a friend', told({ friends: ['bram'] }), { alliance: true }, 'sign'],
  ['an alliance against an invader', invasion('cole', 'bram', 'Elm'), { alliance: true }, 'sign'],
  [
    'any price for an alliance with the invader',
    invasion('bram', 'cole', 'Fir'),
    { alliance: true, gives: { gb: 80 } },
    'decline',
  ],
  ['words, which the referee must read', {}, { text: 'An alliance' }, 'none'],
  ['words, with no referee', { options: { referee: 'none' } }, { text: 'An alliance' }, 'decline'],
  ['words with a good price', {}, { ...SALE, text: 'With thanks' }, 'sign'],
])('a bot that is offered %s', (_, world, terms, expected) => {
  const game = realm(world, offer(terms))
  const answer = answerIn(game)
  expect(answer?.act ?? (answer ? 'counter' : 'none')).toBe(expected)
  if (answer) expect(offersBefore(new Sight(after(game, 'ada', answer).state, 'ada'))).toEqual([])
})

test('the price that a bot names is the least that it takes, and the sale goes through', () => {
  const asked = realm({}, offer({ ...SALE, gives: { gb: 10 } }))
  const counter = answerIn(asked)
  expect(counter).toMatchObject({ counters: 1, gives: { provinces: ['Cedar'] }, asks: { gb: 60 } })
  expect(answerIn(realm({}, offer({ ...SALE, gives: { gb: 59 } }))).type).toBe('offer')
  const signed = after(after(asked, 'ada', counter), 'bram', {
    type: 'treaty',
    act: 'sign',
    from: 'ada',
    to: 'bram',
    number: 1,
  })
  expect(after(signed, 'referee', { type: 'resolve' }).state.provinces.get('Cedar').ruler).toBe('bram')
})

test('a bot pledges the same land or gold only once', () => {
  for (const terms of [SALE, PURCHASE]) {
    const first = realm({}, offer(terms))
    const second = after(after(first, 'ada', answerIn(first)), ...offer(terms))
    expect([answerIn(first).act, answerIn(second).act]).toEqual(['sign', 'decline'])
  }
})

test('offers do not tell a bot’s treasury to the bar', () => {
  const most = (gb) =>
    Array.from({ length: 38 }, (_, asked) => asked).findLast(
      (asked) => answerIn(realm(ada({ gb }), offer({ ...PURCHASE, asks: { gb: asked } }))).act === 'sign',
    )
  expect(most(30)).toBe(most(36))
})

test('offers wait for the referee who keeps them, and for the player of a minded realm', () => {
  const waiting = (game) => offersBefore(new Sight(game.state, 'ada'))
  const minded = ['referee', { type: 'seat', regent: 'ada', bot: 'builder', minding: true }]
  expect(waiting(realm({}, offer(SALE)))).toHaveLength(1)
  expect(waiting(realm(told({ treaties: 'referee' }), offer(SALE)))).toEqual([])
  expect(waiting(realm({}, minded, offer(SALE)))).toEqual([])
})
