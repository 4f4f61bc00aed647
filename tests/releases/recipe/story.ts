import { setTimeout as sleep } from 'node:timers/promises'
import { scenarioFrom } from './scenarios.ts'

const PARTS = ['vale', 'vale-at-war', 'wayfarers'].map((name) => `../../../cases/scenarios/${name}.yaml`)
export const VALE = scenarioFrom([...PARTS, 'vale.yaml'], import.meta.dirname)

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const spy = (subject, where, more) => ({ do: 'espionage', in: where, subject, ...more })
const guard = (spell) => ({ do: 'cast', spell, in: 'Briar', line: 'spine' })

/** The orders of each round. */
const FIRST_TURN = [
  {
    duke: [
      { do: 'fortify', in: 'Crag', levels: 3 },
      { do: 'decree', text: 'Let there be a fair.' },
    ],
    baron: [{ do: 'fortify', in: 'Eastmark', type: 'law', levels: 2 }],
    fox: [spy('treasury', 'Dunmere', { else: { do: 'ply-trade' } })],
    abbess: [{ do: 'cast', spell: 'bless-army', in: 'Ashford', regent: 'duke', units: ['knights-1'] }],
    witch: [guard('ley-ward')],
    mage: [{ do: 'cast', spell: 'scry', in: 'Fen', target: 'Briar', subject: 'sources' }],
  },
  {
    duke: [{ do: 'move-troops', from: 'Ashford', to: 'Dunmere' }],
    baron: [{ do: 'custom', text: 'I buy the harbourmaster.', gb: 3, rp: 1 }],
    fox: [spy('orders', 'Ashford', { about: 'duke' })],
    abbess: [{ do: 'adventure' }],
    witch: [guard('ley-trap')],
    mage: [
      { do: 'use-item', item: 'potion-of-ley-line-finding', in: 'Briar' },
      { do: 'research', spell: 'raze' },
    ],
  },
  {
    duke: [{ do: 'fortify', in: 'Ashford', type: 'law', levels: 1 }],
    baron: [{ do: 'training' }],
    fox: [spy('stances', 'Eastmark')],
    witch: [guard('protect-ley-line')],
    mage: [spy('sources', 'Dunmere')],
  },
]

const SECOND_TURN_OPENING = {
  duke: [{ do: 'muster', in: 'Ashford', unit: 'archers', count: 2 }],
  abbess: [{ do: 'cast', spell: 'bless-land', in: 'Ashford' }],
  witch: [{ do: 'ley-link', to: 'mage', sources: ['Briar'], lines: ['spine'] }],
  mage: [{ do: 'cast', spell: 'deactivate-ley-line', in: 'Dunmere', between: ['Dunmere', 'Eastmark'] }],
}

/** Orders that the story leaves to be caught half resolved. */
export const NEXT_ORDERS = {
  duke: [{ do: 'move-troops', from: 'Ashford', to: 'Briar' }],
  baron: [{ do: 'rule-province', in: 'Eastmark', tentative: true, else: { do: 'training' } }],
  fox: [{ do: 'rule-holding', in: 'Ashford', type: 'guild', rp: 1 }, spy('treasury', 'Ashford', { about: 'abbess' })],
  abbess: [{ do: 'create-holding', in: 'Crag', type: 'temple' }],
  witch: [{ do: 'cast', spell: 'scry', in: 'Dunmere', target: 'Fen', subject: 'sources' }],
  mage: [{ do: 'forge-ley-line', name: 'reach', path: ['Dunmere', 'Ashford'] }],
}

export async function saveOrders(campaign, bySeat, fields = {}) {
  for (const [seat, orders] of Object.entries(bySeat)) await campaign.send(seat, { type: 'orders', orders, ...fields })
}

/** The referee settles every check, so that the story does not hang on the dice. Research fails, to stay unfinished. */
async function favour(campaign) {
  const { draft } = (await campaign.events('referee')).findLast(({ type }) => type === 'outcome-drafted')
  const overrides = draft
    .filter(({ event }) => event.type === 'order-resolved' && event.check)
    .map(({ event: { regent, place, kind } }) => ({
      regent,
      place,
      result: kind === 'research' ? 'failure' : 'success',
    }))
  await campaign.send('referee', { type: 'review', overrides })
}

async function furnish(campaign) {
  const { seat, token } = await campaign.call('referee', '/assistants', 'POST', { name: 'Ada' })
  campaign.links[seat] = token
  await campaign.send(seat, { type: 'say', to: 'all', text: 'Welcome.\n\tA tab, a \\ and a 🐉.' })
  const image = { method: 'PUT', headers: { 'content-type': 'image/png' }, body: Buffer.from(PIXEL, 'base64') }
  await campaign.request('referee', '/map?width=40&height=40', image)
}

async function bargain(campaign) {
  const offer = (from, to, terms) => campaign.send(from, { type: 'offer', to, ...terms })
  await campaign.send('fox', { type: 'say', to: ['abbess', 'referee'], text: 'Let us talk of tithes.' })
  await offer('fox', 'abbess', {
    title: 'The tithe',
    text: 'And no sermons against trade.',
    gives: { gb: 2, items: ['a-brass-key'], tribute: { gb: 1, rp: 1 } },
    asks: { rp: 1 },
    turns: 12,
    proclaimed: true,
  })
  await campaign.send('abbess', { type: 'treaty', act: 'sign', from: 'fox', to: 'abbess', number: 1 })
  await offer('baron', 'witch', { title: 'A pact of friendship', text: 'For ever.', proclaimed: true })
  await campaign.send('witch', { type: 'treaty', act: 'sign', from: 'baron', to: 'witch', number: 1 })
  await offer('duke', 'baron', {
    title: 'Terms of surrender',
    gives: { provinces: ['Crag'] },
    asks: { holdings: [{ in: 'Dunmere', type: 'law' }], fealty: true },
    peace: true,
  })
}

async function playScenes(campaign) {
  const direct = (direction) => campaign.send('referee', { type: 'direct', ...direction })
  await campaign.send('witch', { type: 'act', by: 'ione', do: 'cast', spell: 'gust', throw: 1 })
  await campaign.send('abbess', { type: 'act', by: 'nessa', do: 'cast', spell: 'walk-the-dodmen' })
  const incant = 'By moon and mirror, clothe me in glimmer mail'
  await campaign.send('wren', { type: 'act', by: 'wren', do: 'cast', spell: 'glimmer-mail', target: 'wren', incant })
  await campaign.send('bors', { type: 'act', by: 'bors', do: 'speak', text: 'Apples!' })
  await direct({ do: 'narrate', scene: 'The market', text: 'It rains.' })
  await direct({ do: 'set-condition', character: 'bors', condition: 'gagged' })
  await direct({ do: 'write-character', character: 'extra', sheet: { hp: 3 } })
  await direct({ do: 'retire-character', character: 'extra' })
  await direct({ do: 'write-spell', spell: 'draft', entry: { tradition: 'mystic' } })
  await direct({ do: 'erase-spell', spell: 'draft' })
  await direct({ do: 'place-circle', in: 'Fen', die: 6 })
  await direct({ do: 'place-circle', in: 'Fen', die: null })
}

/** Everyone misses a real deadline. */
async function missDeadline(campaign) {
  await campaign.send('referee', { type: 'clock', settings: { deadline: '4s', reminder: '2s' } })
  while ((await campaign.open()).step === 'orders') await sleep(200)
  await campaign.send('referee', { type: 'clock', settings: { deadline: 'Sundays at 20:00 in Europe/Berlin' } })
}

/** The baron loses a trade route and the site of his walls, and breaks his word. */
async function ruinBaron(campaign) {
  const rulings = [
    { do: 'remove-holding', in: 'Ashford', type: 'guild', regent: 'baron' },
    { do: 'remove-holding', in: 'Eastmark', type: 'law', regent: 'baron', reason: 'A riot', audience: 'all' },
    { do: 'set-event', regent: 'baron', event: 'corruption', gb: 2, reason: 'The clerks are greedy.' },
  ]
  for (const ruling of rulings) await campaign.send('referee', { type: 'ruling', ruling })
  await campaign.send('baron', { type: 'treaty', act: 'renounce', from: 'baron', to: 'witch', number: 1 })
}

/** Plays the vale up to round 2 of turn 2, which it leaves open for orders with the clock running. */
export async function playStory(campaign) {
  const play = (orders) =>
    campaign.finishPhase({ orders: () => saveOrders(campaign, orders), review: () => favour(campaign) })
  await furnish(campaign)
  await bargain(campaign)
  await playScenes(campaign)
  await play(FIRST_TURN[0])
  await ruinBaron(campaign)
  for (const orders of FIRST_TURN.slice(1)) await play(orders)
  await missDeadline(campaign)
  await campaign.finishPhase()
  await play(SECOND_TURN_OPENING)
  for (const command of [{ type: 'pause' }, { type: 'resume' }, { type: 'extend', time: '12h' }])
    await campaign.send('referee', command)
}
