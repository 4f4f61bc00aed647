import { mergeDeep } from '@leyline/rules/kernel'
import { annalsOf, noteOn, pageOn } from '@leyline/rules/story'
import { describe, expect, test } from 'vitest'
import { scenarioOf } from '../src/index.ts'
import { HILLS, seated } from './seated.ts'

const ANN = { kind: 'regent', regent: 'ann' }
const ASH = { kind: 'province', in: 'Ash' }
const WELL = { kind: 'holding', in: 'Ash', type: 'source', regent: 'wiz' }

const TOLD = mergeDeep(HILLS, {
  options: { sources: 'hidden' },
  calendar: { year: 551, era: 'MR' },
  history: [
    { year: 549, season: 'Winter', text: 'The old king dies.' },
    { year: 549, season: 'Spring', text: 'The river floods.' },
    { year: -20, text: 'Ash is settled.' },
  ],
  provinces: {
    Ash: {
      description: 'A *grey* valley.',
      notes: 'A barrow lies under the mill.',
      holdings: { source: { wiz: { level: 4, name: 'The Drowned Well' } } },
    },
  },
  regents: {
    ann: {
      description: 'Tall.',
      notes: 'A changeling.',
      domain: { name: 'The Ashlands' },
      units: [{ kind: 'infantry', in: 'Ash', name: 'The Millers' }],
    },
  },
})

const heard = ({ stream }, words) =>
  ['referee', 'ann', 'bob', 'wiz', 'spectator'].filter((seat) => JSON.stringify(stream(seat)).includes(words))

describe('a scenario’s words', () => {
  test('reach only those who may know them', () => {
    const table = seated(TOLD)
    expect(heard(table, 'grey')).toHaveLength(5)
    expect(heard(table, 'The Millers')).toHaveLength(5)
    expect(heard(table, 'barrow')).toEqual(['referee'])
    expect(heard(table, 'changeling')).toEqual(['referee'])
    expect(heard(table, 'Drowned')).toEqual(['referee', 'wiz'])
    expect(JSON.stringify(scenarioOf(table.campaign.game.state, 'ann'))).not.toMatch(/barrow|changeling|Drowned/)
  })

  test('come out of a campaign as they went in', () => {
    const { state } = seated(TOLD).campaign.game
    const written = scenarioOf(state, 'referee')
    expect(written).toMatchObject({
      calendar: TOLD.calendar,
      provinces: { Ash: TOLD.provinces.Ash },
      regents: { ann: { domain: { name: 'The Ashlands' }, units: TOLD.regents.ann.units } },
    })
    expect(scenarioOf(seated(written).campaign.game.state, 'referee')).toEqual(written)
    expect(annalsOf(state).map(({ text }) => text)).toEqual([
      'Ash is settled.',
      'The river floods.',
      'The old king dies.',
    ])
  })
})

describe('a page', () => {
  test('is written by its owner and the referee, and by nobody else', () => {
    const { send, known } = seated(TOLD)
    const codes = ['ann', 'referee', 'bob', 'spectator'].map(
      (seat) => send(seat, { type: 'describe', about: ASH, description: `By ${seat}` })?.code,
    )
    expect(codes).toEqual([undefined, undefined, 'forbidden', 'forbidden'])
    expect(pageOn(known('bob').story, ASH).description).toBe('By referee')
  })

  test('is not written over from a tab that has not seen the last change', () => {
    const { send } = seated(TOLD)
    for (const command of [
      { type: 'describe', about: ANN, revision: 1 },
      { type: 'note', about: ANN, revision: 0 },
    ]) {
      expect(send('ann', { ...command, description: 'First', text: 'First' })).toBeUndefined()
      expect(send('ann', { ...command, description: 'Second', text: 'Second' })?.code).toBe('overtaken')
    }
  })

  test('of a hidden source gets the same answers as one that is not there', () => {
    const { send } = seated(TOLD)
    for (const type of ['describe', 'note']) {
      const answer = (place) => send('bob', { type, about: { ...WELL, in: place }, text: 'Here?', revision: 7 })
      expect(answer('Ash')).toMatchObject({ refused: true })
      expect(answer('Ash')).toEqual(answer('Dell'))
    }
  })

  test('cannot give a regent another’s name, or none', () => {
    const { send } = seated(TOLD)
    expect(send('ann', { type: 'describe', about: ANN, name: 'BOB' })?.message).toBe(
      'Another regent is already called BOB.',
    )
    expect(send('ann', { type: 'describe', about: ANN, name: null })?.message).toBe('A regent must have a name.')
  })

  test('goes with a holding to its heir, and stays as secret as it was', () => {
    const table = seated(mergeDeep(TOLD, { regents: { wiz: { heir: 'bob' }, bob: { caster: { kind: 'arcane' } } } }))
    table.send('referee', { type: 'ruling', ruling: { do: 'death', regent: 'wiz' } })
    expect(pageOn(table.known('bob').story, { ...WELL, regent: 'bob' }).name).toBe('The Drowned Well')
    expect(heard(table, 'Drowned')).toEqual(['referee', 'bob', 'wiz'])
  })

  test('outlasts a rewind, which does not restate it', () => {
    const { send, pass, known, stream } = seated(TOLD)
    pass()
    send('ann', { type: 'describe', about: ANN, name: 'Ann the Bold', description: 'Taller.' })
    send('ann', { type: 'note', about: ASH, text: 'Mend the mill.' })
    const length = stream('ann').length
    send('referee', { type: 'rewind', turn: 1, phase: 'round-1' })
    const { regents, story } = known('ann')
    expect([regents.get('ann').name, pageOn(story, ANN).description, noteOn(story, 'ann', ASH).text]).toEqual([
      'Ann the Bold',
      'Taller.',
      'Mend the mill.',
    ])
    expect(JSON.stringify(stream('ann').slice(length))).not.toMatch(/Taller|mill/)
  })
})
