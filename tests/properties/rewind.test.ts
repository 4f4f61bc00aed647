import { describeVariant, pairwiseVariants } from '@leyline/bots'
import { summarise } from '@leyline/campaign'
import { REFEREE } from '@leyline/rules/kernel'
import { execute, openStep, PhaseFinder, replay } from '@leyline/turn'
import { expect, test } from 'vitest'
import { randomCampaign, throughJson } from './campaigns.ts'
import { streamOf, viewersOf } from './viewers.ts'

test.each(pairwiseVariants().map((options) => [describeVariant(options), options] as const))(
  'a rewind gives each viewer back just what he had as that phase opened, and leaves his scenes: %s',
  (name, chosen) => {
    const { log, end, dice } = randomCampaign(`rewind ${name}`, { ...chosen, referee: 'host' })
    const openings = [...log.entries()].filter(
      ([, { event }]) => event.type === 'phase-opened' && event.phase !== 'dissipation',
    )
    const own = viewersOf(end.state).map((viewer) => [viewer, replay(streamOf(viewer, log))] as const)

    for (const [place, { event: opened }] of openings.filter((_, index) => index % 3 === 1)) {
      const when = { turn: opened.turn, phase: opened.phase }
      const finder = new PhaseFinder(when)
      for (const { event } of log) finder.add(event)
      const command = { type: 'rewind', ...when, reason: '', scenes: false } as const
      const { game, entries } = execute(end, REFEREE, command, dice, { past: finder.pastPhase })
      expect(openStep(game)).toEqual({ ...when, step: 'orders' })

      for (const [viewer, latest] of own) {
        const then = replay(streamOf(viewer, log.slice(0, place + 1)))
        const now = replay(throughJson(streamOf(viewer, entries)), latest)
        const { characters, scenes } = summarise(latest.state, viewer)
        expect(summarise(now.state, viewer)).toEqual({ ...summarise(then.state, viewer), characters, scenes, epoch: 1 })
      }
    }
  },
)
