import { facesFromKey, hashOfKey, keyedDice } from '@leyline/rules/dice'
import { isRefusal, REFEREE } from '@leyline/rules/kernel'
import { druid, liveAction, mystic, spellsIn } from '@leyline/scenes'
import { execute, found } from '@leyline/turn'
import { describe, expect, test } from 'vitest'
import { readScenario } from '../src/index.ts'
import { setDice } from '../src/script/dice.ts'

function begin(characters, dice = setDice()) {
  const scenes = [{ title: 'Here', present: Object.keys(characters) }]
  return found(readScenario({ characters, scenes }).setup, dice)
}

function* everyThrow(dice) {
  if (dice === 0) return yield []
  for (const rest of everyThrow(dice - 1)) for (let face = 1; face <= 6; face++) yield [face, ...rest]
}

/** The sheets after each throw that the dice can make, played through the real engine. */
function outcomes(game, act, dice) {
  return [...everyThrow(dice)].map((cast) => {
    const outcome = execute(game, REFEREE, { type: 'act', do: 'cast', ...act }, setDice({ [act.by]: { cast } }))
    if (isRefusal(outcome)) throw new Error(outcome.message)
    return outcome.game.state.stage.characters
  })
}

const mean = (all, worth) => expect.closeTo(all.reduce((sum, each) => sum + Number(worth(each)), 0) / all.length, 10)

describe('the odds on show agree with every throw', () => {
  test.each([1, 2, 3, 4, 5])('a mystic’s %i dice', { timeout: 120_000 }, (dice) => {
    const { game } = begin({ ada: { tradition: 'mystic', level: 5, hp: 4, spells: ['gust'] } })
    const all = outcomes(game, { by: 'ada', spell: 'gust', throw: dice }, dice).map(({ ada }) => ada)
    expect(mystic.oddsOf(game.state.stage.characters.ada, dice)).toEqual({
      dice,
      actions: all[0].last.actions,
      works: mean(all, ({ last }) => last.works),
      surges: mean(all, ({ readied }) => readied),
      death: mean(all, ({ dead }) => dead),
      meanDamage: mean(all, ({ last }) => last.damage),
      meanLost: mean(all, ({ manaDice }) => 5 - manaDice),
    })
  })

  test.each([6, 7])('a mystic’s %i dice, counted here from the rule', (dice) => {
    const { game } = begin({ ada: { tradition: 'mystic', level: 7, hp: 6 } })
    const all = [...everyThrow(dice)].map((faces) => ({
      total: faces.reduce((a, b) => a + b),
      damage: faces.filter((face) => faces.filter((other) => other === face).length > 1).length,
    }))
    expect(mystic.oddsOf(game.state.stage.characters.ada, dice)).toMatchObject({
      surges: mean(all, ({ total }) => total >= 15),
      death: mean(all, ({ damage }) => damage >= 6),
      meanDamage: mean(all, ({ damage }) => damage),
      meanLost: mean(all, ({ total }) => dice - Math.floor(total / 30)),
    })
  })

  test.each(['phase', 'minute', '5 minutes', 'hour', 'day'])('a circle of druids who take a %s', (time) => {
    const caster = { tradition: 'druid', gifted: true, skills: { ash: 3, 'silver-fir': 2 }, spells: { mending: 1 } }
    const { game } = begin({ a: { ...caster, end: 4, hits: 3 }, b: { ...caster, end: 2, hits: 3 } })
    const { characters, spellbook } = game.state.stage
    const all = outcomes(game, { by: 'a', spell: 'mending', with: ['b'], aids: ['no-armor'], time }, 3)
    const working = druid.workingOf(characters.a, [characters.b], spellbook.mending, { aids: ['no-armor'], time })
    expect(druid.oddsOf(working)).toEqual({
      outcomes: Object.fromEntries(druid.OUTCOMES.map((kind) => [kind, mean(all, ({ a }) => a.last.outcome === kind)])),
      deaths: [mean(all, ({ a }) => a.dead), mean(all, ({ b }) => b.dead)],
      anyDeath: mean(all, ({ a, b }) => a.dead || b.dead),
    })
  })
})

test('each live throw has a key of its own, sealed beforehand, from which its faces follow', () => {
  const dice = keyedDice('secret')
  let { game, entries } = begin({ ada: { tradition: 'mystic', level: 9, spells: ['gust'] } }, dice)
  for (let casts = 0; casts < 5; casts++) {
    const outcome = execute(game, 'ada', { type: 'act', by: 'ada', do: 'cast', spell: 'gust', throw: 1 }, dice)
    game = outcome.game
    entries = [...entries, ...outcome.entries]
  }
  const [seals, throws] = ['live-dice-sealed', 'live-dice-thrown'].map((type) =>
    entries.map(({ event }) => event).filter((event) => event.type === type),
  )
  expect(new Set(throws.map(({ key }) => key)).size).toBe(5)
  for (const [index, { key, roll }] of throws.entries()) {
    expect(hashOfKey(key)).toBe(seals[index].hash)
    expect(facesFromKey(key, roll, 1)).toEqual(roll.faces)
  }
})

test('the starter books have a spell for every skill, and for every level of every school', () => {
  const { stage } = begin({ a: { tradition: 'druid' }, b: { tradition: 'live-action' } }).game.state
  expect(new Set(spellsIn(stage, 'druid').flatMap(({ skills }) => skills))).toEqual(new Set(druid.SKILLS))
  expect(druid.TREE_SKILLS).toHaveLength(21)
  expect(spellsIn(stage, 'live-action').map(({ school, level }) => [school, level])).toEqual(
    liveAction.SCHOOLS.flatMap((school) => [1, 2, 3, 4, 5].map((level) => [school, level])),
  )
})

test.each([
  [{ referee: {} }, 'already the id of a seat'],
  [{ ada: { tradition: 'witch' } }, 'the tradition is one of'],
  [{ ada: { regent: 'constructor' } }, 'no regent called constructor'],
  [{ ada: { tradition: 'mystic', spells: ['constructor'] } }, 'no spell of that tradition'],
  [{ ada: { tradition: 'druid', skills: { palm: 3 } } }, 'ada, skills'],
  [JSON.parse('{"ada": {"items": {"__proto__": {}}}}'), 'An id starts with a letter'],
])('a scenario with the characters %j is refused', (characters, message) => {
  expect(() => readScenario({ characters })).toThrow(message)
})

test.each([
  ['person', undefined, 5],
  ['thing', { kind: 'wand' }, 5],
  ['thing', { kind: 'staff' }, 15],
  ['thing', { kind: 'scroll', expensive: true }, 2],
  ['thing', { kind: 'amulet', exotic: true }, 7],
])('a %s %j takes %i runes and no more', (on, thing, room) => {
  const priest = { tradition: 'druid', gifted: true, skills: { runes: 9, oak: 9 }, spells: { 'watch-stave': 1 } }
  let { game } = begin({ ulf: { ...priest, items: thing ? { thing } : {} } })
  const inscribe = () =>
    execute(game, 'ulf', { type: 'act', by: 'ulf', do: 'cast', spell: 'watch-stave', on }, setDice())
  for (let runes = 0; runes < room; runes++) game = inscribe().game
  expect(inscribe().message).toContain(`holds ${room} runes`)
})
