import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { EMPTY_STATE, evolve, tell } from '@leyline/campaign'
import { keyedDice } from '@leyline/rules/dice'
import { maySee } from '@leyline/rules/kernel'
import { figuresOf, kindsOpenTo, legalChoices, rulebookOf } from '@leyline/rules/orders'
import { DEFAULT_OPTIONS, DEFAULT_RULESET } from '@leyline/rules/ruleset'
import { HOLDING_TYPES, livingRegents, roomFor, Sight } from '@leyline/rules/world'
import { describe, expect, test } from 'vitest'
import { mergeParts, parseScenarioText, readScenario } from '../src/index.ts'
import { setDice, InMemoryCampaign } from '../src/node.ts'

const UNFINISHED = /undefined|null|NaN|\[object| {2}|\(\)/

function vale(...changes) {
  const files = ['vale.yaml', 'vale-at-war.yaml'].map((file) =>
    parseScenarioText(readFileSync(join(import.meta.dirname, '../../../cases/scenarios', file), 'utf8'), file),
  )
  return new InMemoryCampaign(readScenario(mergeParts([...files, ...changes])).setup, setDice())
}

function play(campaign, orders, dice = {}) {
  for (const [regent, set] of Object.entries(orders)) {
    expect(campaign.send(regent, { type: 'orders', ...campaign.open, orders: set }, setDice())).toBeUndefined()
  }
  campaign.resolvePhase(setDice(dice))
  return campaign
}

function streamOf(campaign, viewer) {
  return campaign.log.filter(({ audience }) => maySee(viewer, audience)).map(({ event }) => event)
}

function chronicleOf(campaign, viewer) {
  let state = EMPTY_STATE
  return streamOf(campaign, viewer).flatMap((event) => {
    const tale = tell(event, state)
    state = evolve(state, event)
    return tale ?? []
  })
}

const textsOf = (campaign, viewer) => chronicleOf(campaign, viewer).map(({ text }) => text)

/** Fills in an order as a form would, from the choices that the rules offer. */
function anyOrder(sight, pick) {
  const { kind } = pick(kindsOpenTo(sight, sight.now.phase).filter(({ barred }) => !barred))
  const order = { ...kind.tag }
  for (const [key, field] of Object.entries(kind.fields)) {
    if (field.optional && pick([true, false])) continue
    const choice = pick(legalChoices(sight, kind, key, order))?.value
    const list = choice === undefined ? undefined : [choice]
    const value = { number: 1, name: 'Edda', text: 'Hear ye.', choices: list, provinces: list }[field.input] ?? choice
    if (value !== undefined) order[key] = value
  }
  return order
}

function playAtRandom(seed, sources) {
  const regents = { witch: { wars: ['duke'], rp: 300, gb: 300 }, duke: { gb: 300 }, baron: { bot: 'passive', gb: 300 } }
  const campaign = vale({ options: { sources }, regents })
  const dice = keyedDice(seed)
  let draws = 0
  const pick = (list) => {
    const wanted = { roller: 'test', label: 'pick', place: String(draws++), sides: list.length }
    return list[dice.faces(wanted, 1, campaign.open)[0] - 1]
  }
  for (let phase = 0; phase < 24; phase++) {
    for (const { id } of livingRegents(campaign.game.state)) {
      const orders = []
      for (let tries = 0; tries < 4; tries++) {
        const order = anyOrder(new Sight(campaign.game.state, id), pick)
        if (!campaign.send(id, { type: 'orders', ...campaign.open, orders: [...orders, order] }, dice))
          orders.push(order)
      }
    }
    campaign.resolvePhase(dice)
  }
  return campaign
}

describe.each([
  ['ash', 'public'],
  ['oak', 'hidden'],
])('six turns of random orders (seed %s, %s sources)', (seed, sources) => {
  const campaign = playAtRandom(seed, sources)

  test('break no limit of the land, and overdraw no treasury', () => {
    const { provinces, domains } = campaign.game.state
    for (const province of provinces.values()) {
      for (const type of HOLDING_TYPES) expect(roomFor(province, type)).toBeGreaterThanOrEqual(0)
    }
    for (const { gb, coin } of domains.values()) expect(Math.min(gb, coin)).toBeGreaterThanOrEqual(0)
  })

  test('leave spectators with the true armies', () => {
    expect(campaign.viewOf('spectator').state.regents.toJS()).toEqual(campaign.game.state.regents.toJS())
  })

  test.each(['referee', 'spectator', 'witch', 'duke'])('are told to %s in whole sentences', (viewer) => {
    const texts = textsOf(campaign, viewer)
    expect(texts.length).toBeGreaterThan(50)
    expect(texts.filter((text) => UNFINISHED.test(text) || !/^\p{Lu}.*[.!?”]$/u.test(text))).toEqual([])
  })
})

test.each(rulebookOf(DEFAULT_RULESET).kinds)('$id explains itself from its figures', (kind) => {
  expect(kind.explain(figuresOf(kind, DEFAULT_RULESET), DEFAULT_RULESET, DEFAULT_OPTIONS)).not.toMatch(UNFINISHED)
})

test('a tale lists the provinces and regents that it names', () => {
  const campaign = play(vale(), { duke: [{ do: 'move-troops', from: 'Ashford', to: 'Dunmere' }] })
  expect(chronicleOf(campaign, 'spectator')).toContainEqual({
    text: 'Duke Orrin marches 2 units of knights from Ashford to Dunmere.',
    provinces: ['Ashford', 'Dunmere'],
    regents: ['duke'],
    minor: false,
  })
})

test.each([
  [6, true],
  [8, false],
])('a spy who rolls %i against 17 is named: %s', (action, isNamed) => {
  const campaign = play(vale(), { fox: [{ do: 'espionage', in: 'Dunmere', subject: 'orders' }] }, { fox: { action } })
  expect(textsOf(campaign, 'baron').includes('Baron Hask catches a spy of The Fox in Dunmere.')).toBe(isNamed)
  expect(textsOf(campaign, 'spectator').join()).not.toContain('spy')
})

test.each([
  ['witch', { spell: 'demagogue', in: 'Dunmere', steps: -1 }],
  ['witch', { spell: 'subversion', in: 'Dunmere', unit: 'infantry-1', to: 'Eastmark' }],
  ['witch', { spell: 'warding', in: 'Dunmere' }],
  ['witch', { spell: 'mass-destruction', in: 'Dunmere' }],
  ['witch', { spell: 'death-plague', in: 'Dunmere' }],
  ['abbess', { spell: 'bless-land', in: 'Ashford' }],
  ['abbess', { spell: 'blight', in: 'Ashford' }],
  ['abbess', { spell: 'bless-army', in: 'Ashford', regent: 'duke' }],
])('nobody else is told that the %s cast %j', (caster, spell) => {
  const campaign = vale({ regents: { witch: { wars: ['baron'] } } })
  const founding = campaign.log.length
  play(campaign, { [caster]: [{ do: 'cast', ...spell }] })
  const news = campaign.log
    .slice(founding)
    .filter(({ audience }) => ['duke', 'baron'].some((id) => maySee(id, audience)))
  expect(JSON.stringify(news)).not.toMatch(new RegExp(caster, 'i'))
})

test('a tax that moves no loyalty leaves no public trace', () => {
  const [light, severe] = ['light', 'severe'].map((taxes) => {
    const campaign = vale({ start: { phase: 'round-3' }, regents: { duke: { taxes } } })
    return streamOf(play(campaign, {}), 'baron')
  })
  expect(severe).toEqual(light)
})
