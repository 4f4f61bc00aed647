import { describeVariant, pairwiseVariants } from '@leyline/bots'
import { summarise } from '@leyline/campaign'
import { EDITIONS } from '@leyline/rules/editions'
import { compareWhen, dateName, longDateName, REFEREE } from '@leyline/rules/kernel'
import { DEFAULT_OPTIONS } from '@leyline/rules/ruleset'
import { pageOn, properName } from '@leyline/rules/story'
import { execute, openStep, replay } from '@leyline/turn'
import { describe, expect, test } from 'vitest'
import { logOf, findPhase, throughJson } from './campaign.ts'
import { randomCampaign } from './random-campaigns.ts'
import { expectSame } from './same.ts'
import { streamOf, viewersOf } from './viewers.ts'

const variants = pairwiseVariants().filter(({ referee }) => referee === 'host')
const CLOSINGS = ['orders-closed', 'reactions-closed', 'review-closed']

/** A name that a player gave outlasts a rewind. */
function nameNow(state, about, { name }) {
  const given = pageOn(state.story, about).name
  return given !== null && given === properName(state, about) ? given : name
}

const campaigns = [
  ...variants.map((options) => [describeVariant(options), options, undefined]),
  ...EDITIONS.slice(1).map(({ id }) => [id, { ...DEFAULT_OPTIONS, sources: 'hidden' }, id]),
]

describe.each(campaigns)('a rewind: %s', (name, options, edition) => {
  const campaign = randomCampaign(`rewind ${name}`, options, undefined, edition)
  const played = campaign.played.filter(({ outcome }) => outcome.game.state.epoch === 0)
  const [log, end] = [logOf({ ...campaign, played }), played.at(-1)!.outcome.game]
  const phases = [...log.entries()]
    .filter(([, { event }]) => event.type === 'phase-opened' && event.phase !== 'dissipation')
    .filter((_, index) => index % 3 === 1)
    .map(([place, { event }]) => ({ when: { turn: event.turn, phase: event.phase }, opened: place + 1 }))

  function rewind(when, whole = false) {
    const command = { type: 'rewind', ...when, reason: '', scenes: false, whole } as const
    return execute(end, REFEREE, command, campaign.dice, { past: findPhase(log, when) })
  }

  /** How much of the log came before the phase's last step closed. */
  function lengthAsItClosed(when) {
    const resolved = log.findIndex(({ event }) => event.type === 'phase-resolved' && compareWhen(event, when) === 0)
    return resolved < 0
      ? log.length
      : log.slice(0, resolved).findLastIndex(({ event }) => CLOSINGS.includes(event.type))
  }

  test.each([
    ['as that phase was about to resolve', false],
    ['as that phase opened, if it is whole', true],
  ])('gives each viewer back just what they had %s, and leaves scenes, seats and the clock', (_, whole) => {
    const own = viewersOf(end.state).map((viewer) => [viewer, replay(streamOf(viewer, log))] as const)
    for (const { when, opened } of phases) {
      const { game, entries } = rewind(when, whole)
      expect(openStep(game)).toEqual({ ...when, step: 'orders' })
      const earlier = log.slice(0, whole ? opened : lengthAsItClosed(when))

      for (const [viewer, latest] of own) {
        const then = summarise(replay(streamOf(viewer, earlier)).state, viewer)
        const now = summarise(replay(throughJson(streamOf(viewer, entries)), latest).state, viewer)
        const { name, characters, scenes, paused, regents: seats } = summarise(latest.state, viewer)
        const { deadline } = summarise(game.state, REFEREE)
        const regents = Object.fromEntries(
          Object.entries(then.regents).map(([id, regent]) => [
            id,
            {
              ...regent,
              name: nameNow(latest.state, { kind: 'regent', regent: id }, regent),
              bot: (seats[id] ?? regent).bot,
              minded: (seats[id] ?? regent).minded,
              ready: !regent.dead && (seats[id] ?? regent).bot !== null && ![REFEREE, id].includes(viewer),
            },
          ]),
        )
        const provinces = Object.fromEntries(
          Object.entries(then.provinces).map(([id, land]) => [
            id,
            { ...land, name: nameNow(latest.state, { kind: 'province', in: id }, land) },
          ]),
        )
        const date = longDateName(when, latest.state.calendar)
        expectSame(now, {
          ...then,
          name,
          date,
          provinces,
          regents,
          characters,
          scenes,
          paused,
          deadline,
          reviewing: false,
          epoch: 1,
        })
      }
    }
  })

  test('lists only what has changed, and leaves every viewer with the same public world', () => {
    const own = viewersOf(end.state).map((viewer) => replay(streamOf(viewer, log)))
    for (const { when } of phases) {
      const { event } = rewind(when).entries.find((entry) => entry.event.type === 'rewound')
      const worldAfter = (game) => {
        const { provinces, regents } = replay(throughJson([event]), game).state
        return throughJson([[...provinces.values()], [...regents.values()]])
      }
      for (const game of own) expect(worldAfter(game)).toEqual(worldAfter(end))
    }
    const again = rewind(phases[0].when)
    const past = findPhase([...log, ...again.entries], phases[0].when)
    const command = { type: 'rewind', ...phases[0].when, reason: '', scenes: false } as const
    expect(execute(again.game, REFEREE, command, campaign.dice, { past }).entries).toContainEqual({
      audience: 'all',
      event: expect.objectContaining({ type: 'rewound', changesOnly: true, provinces: [], regents: [] }),
    })
  })

  test('gives each player back as drafts the orders that they last saved for that phase and later ones', () => {
    const byPlayers = played.filter(
      ({ viewer, command, before }) => command.type === 'orders' && before.state.regents.get(viewer)!.bot === null,
    )
    const latest = new Map(byPlayers.map((move) => [move.viewer + dateName(move.command, null), move]))
    const given = [...latest.values()].filter(({ command }) => command.orders.length > 0)
    expect(given).not.toEqual([])
    for (const { when } of phases) {
      const { domains } = rewind(when).game.state
      for (const {
        viewer,
        command: { turn, phase, orders },
      } of given.filter(({ command }) => compareWhen(command, when) >= 0))
        expect(domains.get(viewer)!.orders).toContainEqual({ turn, phase, orders, ready: false })
    }
  })
})
