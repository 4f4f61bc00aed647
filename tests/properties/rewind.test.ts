import { describeVariant, pairwiseVariants } from '@leyline/bots'
import { summarise } from '@leyline/campaign'
import { REFEREE } from '@leyline/rules/kernel'
import { execute, openStep, replay } from '@leyline/turn'
import { expect, test } from 'vitest'
import { logOf, findPhase, throughJson } from './campaign.ts'
import { randomCampaign } from './random-campaigns.ts'
import { expectSame } from './same.ts'
import { streamOf, viewersOf } from './viewers.ts'

const variants = pairwiseVariants().filter(({ referee }) => referee === 'host')

test.each(variants.map((options) => [describeVariant(options), options] as const))(
  'a rewind gives each viewer back just what they had as that phase opened, and leaves scenes, seats and the clock: %s',
  (name, options) => {
    const campaign = randomCampaign(`rewind ${name}`, options)
    const played = campaign.played.filter(({ outcome }) => outcome.game.state.epoch === 0)
    const [log, end] = [logOf({ ...campaign, played }), played.at(-1)!.outcome.game]
    const openings = [...log.entries()].filter(
      ([, { event }]) => event.type === 'phase-opened' && event.phase !== 'dissipation',
    )
    const own = viewersOf(end.state).map((viewer) => [viewer, replay(streamOf(viewer, log))] as const)

    for (const [place, { event: opened }] of openings.filter((_, index) => index % 3 === 1)) {
      const when = { turn: opened.turn, phase: opened.phase }
      const command = { type: 'rewind', ...when, reason: '', scenes: false } as const
      const { game, entries } = execute(end, REFEREE, command, campaign.dice, { past: findPhase(log, when) })
      expect(openStep(game)).toEqual({ ...when, step: 'orders' })

      for (const [viewer, latest] of own) {
        const then = summarise(replay(streamOf(viewer, log.slice(0, place + 1))).state, viewer)
        const now = summarise(replay(throughJson(streamOf(viewer, entries)), latest).state, viewer)
        const { characters, scenes, paused, regents: seats } = summarise(latest.state, viewer)
        const { deadline } = summarise(game.state, REFEREE)
        const regents = Object.fromEntries(
          Object.entries(then.regents).map(([id, regent]) => [id, { ...regent, bot: seats[id]!.bot }]),
        )
        expectSame(now, { ...then, regents, characters, scenes, paused, deadline, epoch: 1 })
      }
    }
  },
)
