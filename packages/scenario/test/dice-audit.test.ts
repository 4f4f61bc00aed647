import { auditDice, facesFromKey, hashOfKey, isFoul, keyedDice } from '@leyline/rules/dice'
import { expect, test } from 'vitest'
import { HILLS, seated } from './seated.ts'

const RULE = { do: 'rule-holding', in: 'Ash', type: 'law' }

function played(dice = keyedDice('secret')) {
  const game = seated(HILLS, dice)
  expect(game.order('ann', RULE)).toBeUndefined()
  game.pass(12)
  return game
}

function verdictsOf(events) {
  return auditDice(events)
    .filter(isFoul)
    .map(({ turn, phase, verdict }) => [turn, phase, verdict])
}

test('every die that was thrown is found in its roller’s own stream, and is fair', () => {
  const honest = keyedDice('secret')
  const thrown = []
  const faces = (wanted, count, when) => {
    const fallen = honest.faces(wanted, count, when)
    thrown.push({ ...wanted, faces: fallen })
    return fallen
  }
  const game = played({ ...honest, faces })
  for (const seat of Object.keys(HILLS.regents)) {
    const audits = auditDice(game.stream(seat))
    const sorted = (rolls) => rolls.map((roll) => JSON.stringify(roll)).sort()
    expect(new Set(audits.map(({ verdict }) => verdict))).toEqual(new Set(['fair']))
    expect(sorted(audits.flatMap(({ rolls }) => rolls))).toEqual(sorted(thrown.filter(({ roller }) => roller === seat)))
  }
})

test('a server that bends one roll is caught, and the roll is named', () => {
  const honest = keyedDice('secret')
  const faces = (wanted, count, when) =>
    honest.faces(wanted, count, when).map((face) => (wanted.label === 'action' ? (face % 20) + 1 : face))
  const foul = auditDice(played({ ...honest, faces }).stream('ann')).filter(isFoul)
  expect(foul).toMatchObject([{ turn: 1, phase: 'round-1', verdict: 'wrong-faces', wrong: [{ label: 'action' }] }])
})

test('a swapped key, a late seal and a withheld key are told apart', () => {
  const events = played().stream('ann')
  const reveal = events.findIndex(({ type }) => type === 'dice-revealed')
  const seal = events.findIndex(({ type }) => type === 'dice-sealed')
  expect(verdictsOf(events.with(reveal, { ...events[reveal], key: 'another' }))).toEqual([[1, 'round-1', 'wrong-key']])
  const late = events.toSpliced(reveal, 0, events[seal]).toSpliced(seal, 1)
  expect(verdictsOf(late)).toEqual([[1, 'round-1', 'unsealed']])
  expect(auditDice(events.toSpliced(reveal, 1))[0].verdict).toBe('sealed')
})

test('after a rewind, each roll is held against the latest seal before it', () => {
  const game = seated(HILLS)
  game.order('ann', RULE)
  game.pass(2)
  game.send('referee', { type: 'rewind', turn: 1, phase: 'round-1', reason: 'Oops' })
  game.pass()
  const [first, again] = auditDice(game.stream('ann')).filter(({ phase }) => phase === 'round-1')
  expect([first, again]).toMatchObject([
    { verdict: 'fair', renewed: false },
    { verdict: 'fair', renewed: true },
  ])
  expect(again.key).not.toBe(first.key)
})

test('a live roll is held against its character’s latest hash, which serves only once', () => {
  const wanted = { roller: 'pip', label: 'skill', place: '', sides: 12 }
  const sealed = { type: 'live-dice-sealed', character: 'pip', hash: hashOfKey('one') }
  const thrown = (key) => ({
    type: 'live-dice-thrown',
    character: 'pip',
    key,
    roll: { ...wanted, faces: facesFromKey(key, wanted, 2) },
  })
  const audits = auditDice([sealed, thrown('one'), thrown('one'), sealed, thrown('two')])
  expect(audits.map(({ verdict }) => verdict)).toEqual(['fair', 'unsealed', 'wrong-key'])
})
