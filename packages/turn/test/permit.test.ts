import { commandSchemas } from '@leyline/campaign'
import { describe, expect, test } from 'vitest'
import { execute } from '../src/index.ts'
import { notPermitted } from '../src/permit.ts'
import { dice, newCampaign } from './campaign.ts'

const TYPES = Object.keys(commandSchemas)
const [BEFORE, NOW, AFTER] = [
  { turn: 1, phase: 'round-2' },
  { turn: 1, phase: 'round-3' },
  { turn: 2, phase: 'round-1' },
]

/** Reads a table into its rows, each a command's type and its cells by heading. */
function rowsOf(text) {
  const [headings, ...rows] = text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/))
  return rows.map(([type, ...cells]) => [type, Object.fromEntries(cells.map((cell, at) => [headings[at], cell]))])
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]))
}

/** Regent `a` lives, `b` is dead, and `wren` is a character who serves nobody. */
function peopled(options) {
  const { state, position } = newCampaign(options).game
  const regents = state.regents.update('b', (regent) => ({ ...regent, dead: true }))
  const stage = { ...state.stage, roster: { wren: { regent: null, retired: false } } }
  return { position, state: { ...state, regents, stage } }
}

const SEATS = {
  referee: [peopled(), 'referee'],
  host: [peopled({ referee: 'none' }), 'referee'],
  regent: [peopled(), 'a'],
  dead: [peopled(), 'b'],
  character: [peopled(), 'wren'],
  spectator: [peopled(), 'spectator'],
  stranger: [peopled(), 'constructor'],
}

describe('who may send a command', () => {
  const ANSWERS = {
    yes: undefined,
    own: 'Orders and bids come from a regent’s own seat.',
    dead: 'The dead give no orders.',
    living: 'Only a living regent can make or end a treaty.',
    referee: 'Only the referee may do that.',
    none: 'This campaign has no referee. Its host manages only the seats and the clock.',
    acts: 'A character’s seat only acts in scenes.',
    watch: 'Spectators only watch.',
    unknown: 'This campaign has no such seat.',
  }
  const rows = rowsOf(`
             referee  host  regent   dead     character  spectator  stranger
    orders   own      own   yes      dead     acts       watch      unknown
    bid      own      own   yes      dead     acts       watch      unknown
    offer    living   none  yes      living   acts       watch      unknown
    treaty   living   none  yes      living   acts       watch      unknown
    say      yes      yes   yes      yes      acts       watch      unknown
    describe yes      none  yes      yes      acts       watch      unknown
    note     yes      none  yes      yes      acts       watch      unknown
    annal    yes      yes   referee  referee  acts       watch      unknown
    gazette  yes      yes   referee  referee  acts       watch      unknown
    calendar yes      yes   referee  referee  acts       watch      unknown
    act      yes      none  yes      yes      yes        watch      unknown
    seat     yes      yes   referee  referee  acts       watch      unknown
    resolve  yes      yes   referee  referee  acts       watch      unknown
    clock    yes      yes   referee  referee  acts       watch      unknown
    pause    yes      yes   referee  referee  acts       watch      unknown
    resume   yes      yes   referee  referee  acts       watch      unknown
    extend   yes      yes   referee  referee  acts       watch      unknown
    end      yes      yes   referee  referee  acts       watch      unknown
    direct   yes      none  referee  referee  acts       watch      unknown
    ruling   yes      none  referee  referee  acts       watch      unknown
    instruct yes      none  referee  referee  acts       watch      unknown
    hand-back yes     none  referee  referee  acts       watch      unknown
    dismiss  yes      none  referee  referee  acts       watch      unknown
    review   yes      none  referee  referee  acts       watch      unknown
    publish  yes      none  referee  referee  acts       watch      unknown
    rewind   yes      none  referee  referee  acts       watch      unknown`)

  function reasonAgainst(game, viewer, command) {
    const refusal = notPermitted(game, viewer, { ...NOW, ...command })
    return refusal?.code === 'forbidden' ? refusal.message : undefined
  }

  test('is stated here for every type', () => {
    expect(rows.map(([type]) => type).sort()).toEqual(TYPES.toSorted())
  })

  test.each(rows)('%s', (type, cells) => {
    expect(mapValues(SEATS, ([game, viewer]) => reasonAgainst(game, viewer, { type }))).toEqual(
      mapValues(cells, (cell) => ANSWERS[cell]),
    )
  })

  test.each(['orders', 'bid', 'say', 'offer', 'treaty'])('%s for a regent: the referee alone', (type) => {
    const proxy = 'Only the referee may act for a regent.'
    const { none, acts, watch, unknown } = ANSWERS
    for (const regent of ['a', 'nobody'])
      expect(mapValues(SEATS, ([game, viewer]) => reasonAgainst(game, viewer, { type, for: regent }))).toEqual({
        ...{ referee: undefined, host: none, regent: proxy, dead: proxy },
        ...{ character: acts, spectator: watch, stranger: unknown },
      })
    const [game] = SEATS.referee
    expect(reasonAgainst(game, 'referee', { type, for: 'b' })).toBe(reasonAgainst(game, 'b', { type }))
    for (const seat of ['referee', 'spectator', 'wren', 'constructor'])
      expect(notPermitted(game, 'referee', { ...NOW, type, for: seat }).message).toBe(
        `There is no regent called ${seat}.`,
      )
  })

  test('a regent, living or dead, may hand over their own seat, and no other kind of seat gains by naming itself', () => {
    const allowed = Object.entries(SEATS).filter(
      ([, [game, viewer]]) => !reasonAgainst(game, viewer, { type: 'seat', regent: viewer }),
    )
    expect(allowed.map(([kind]) => kind)).toEqual(['referee', 'host', 'regent', 'dead'])
  })

  test.each([['abdicate'], [''], ['constructor'], ['__proto__'], ['toString'], [undefined], [['say']]])(
    'nobody, if its type is %j',
    (type) => {
      for (const [game, viewer] of Object.values(SEATS))
        expect(execute(game, viewer, { type }, dice)).toMatchObject({
          code: 'forbidden',
          message: 'No seat may send a command of that type.',
        })
    },
  )
})

describe('when a command may be sent', () => {
  const CODES = { yes: undefined, over: 'phase-over', early: 'too-early', step: 'wrong-step' }
  const rows = rowsOf(`
             orders  reactions  review  ended  earlier  later
    orders   yes     over       over    over   over     yes
    bid      step    yes        step    over   over     early
    offer    yes     yes        step    over   yes      yes
    treaty   yes     yes        step    over   yes      yes
    say      yes     yes        yes     yes    yes      yes
    describe yes     yes        yes     yes    yes      yes
    note     yes     yes        yes     yes    yes      yes
    annal    yes     yes        yes     yes    yes      yes
    gazette  yes     yes        yes     yes    yes      yes
    calendar yes     yes        yes     yes    yes      yes
    act      yes     yes        yes     over   yes      yes
    seat     yes     yes        yes     over   yes      yes
    resolve  yes     yes        yes     over   over     early
    clock    yes     yes        yes     over   yes      yes
    pause    yes     yes        yes     over   yes      yes
    resume   yes     yes        yes     over   yes      yes
    extend   yes     yes        yes     over   yes      yes
    end      yes     yes        yes     yes    yes      yes
    direct   yes     yes        yes     over   yes      yes
    ruling   yes     yes        yes     over   yes      yes
    instruct yes     yes        yes     over   yes      yes
    hand-back yes    over       over    over   over     yes
    dismiss  yes     yes        yes     over   yes      yes
    review   step    step       yes     over   over     early
    publish  step    step       yes     over   over     early
    rewind   yes     yes        yes     over   yes      early`)

  const campaign = newCampaign({ bidding: 'declared', review: true })
  const orders = campaign.game
  const [reactions, review, ended] = ['resolve', 'resolve', 'end'].map((type) => {
    campaign.send('referee', { type })
    return campaign.game
  })
  /** The game, and the phase that the command names. */
  const MOMENTS = {
    orders: [orders, NOW],
    reactions: [reactions, NOW],
    review: [review, NOW],
    ended: [ended, NOW],
    earlier: [orders, BEFORE],
    later: [orders, AFTER],
  }

  test('is stated here for every type', () => {
    expect(rows.map(([type]) => type).sort()).toEqual(TYPES.toSorted())
  })

  test.each(rows)('%s', (type, cells) => {
    const sender = ['orders', 'bid', 'offer', 'treaty'].includes(type) ? 'a' : 'referee'
    expect(mapValues(MOMENTS, ([game, when]) => notPermitted(game, sender, { type, ...when })?.code)).toEqual(
      mapValues(cells, (cell) => CODES[cell]),
    )
  })

  test('a resolve that names its step closes no other', () => {
    const codes = ['orders', 'reactions', 'review'].map(
      (step) => notPermitted(reactions, 'referee', { type: 'resolve', ...NOW, step })?.code,
    )
    expect(codes).toEqual(['phase-over', undefined, 'wrong-step'])
  })

  test('the sender is checked first, then the epoch, and then the step', () => {
    const codeOf = (viewer, epoch) => notPermitted(orders, viewer, { type: 'publish', ...NOW }, epoch)?.code
    expect([codeOf('a', 1), codeOf('referee', 1), codeOf('referee', 0)]).toEqual([
      'forbidden',
      'stale-epoch',
      'wrong-step',
    ])
  })
})
