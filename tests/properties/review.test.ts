import { describeVariant, pairwiseVariants } from '@leyline/bots'
import { isRefusal, REFEREE } from '@leyline/rules/kernel'
import { execute, openStep } from '@leyline/turn'
import { expect, test } from 'vitest'
import { randomCampaign } from './random-campaigns.ts'
import { expectSame } from './same.ts'

const variants = pairwiseVariants().filter(({ referee, review }) => referee === 'host' && review)
const UNDRAFTED = ['dice-sealed', 'dice-revealed']

/** A scene's journal notes the time of day, which is that of the publishing. */
const untimed = (entries) => JSON.parse(JSON.stringify(entries, (key, value) => (key === 'at' ? undefined : value)))

test.each(variants.map((options) => [describeVariant(options), options] as const))(
  'whatever is done during a review, what would be published is what is drafted: %s',
  (name, options) => {
    const { played, dice } = randomCampaign(`review ${name}`, options)
    const reviews = played.filter(({ outcome }) => openStep(outcome.game)?.step === 'review')
    expect(new Set(reviews.map(({ command }) => command.type)).size).toBeGreaterThan(4)

    for (const { command, at, outcome } of reviews) {
      const { now, review } = outcome.game.state
      const published = execute(outcome.game, REFEREE, { type: 'publish', ...now }, dice, { at: at + 1 })
      expect(isRefusal(published)).toBe(review.problem !== null)
      if (isRefusal(published)) continue
      const start = published.entries.findIndex(({ event }) => event.type === 'review-closed') + 1
      const end = published.entries.findIndex(({ event }) => event.type === 'phase-resolved')
      const result = published.entries.slice(start, end).filter(({ event }) => !UNDRAFTED.includes(event.type))
      expectSame(untimed(result), untimed(review.draft), `after ${JSON.stringify(command)}`)
    }
  },
)
