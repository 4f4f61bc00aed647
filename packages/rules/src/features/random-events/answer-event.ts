import { goldText } from '../../kernel/gold.ts'
import { forbid } from '../../kernel/refusal.ts'
import { spaced } from '../../kernel/words.ts'
import { ownBid, pick } from '../orders/fields.ts'
import { defineOrder, once } from '../orders/kind.ts'

export const answerEvent = defineOrder({
  id: 'answer-event',
  title: 'Answer an event',
  group: 'Court',
  takes: 'free action',
  figures: { gb: 1, target: 10 },
  fields: { event: pick('Event', (sight) => sight.domain.troubles.map(({ event }) => event)), rp: ownBid },
  explain: ({ gb, target }) =>
    `Deals with a random event before it takes its toll at the turn’s end, for ${goldText(gb)} GB and a check against ${target}. You may try once a round.`,
  barred: ({ domain }) => (domain.troubles.length === 0 ? forbid('No event waits for your answer.') : undefined),
  describe: ({ event }) => `deal with the ${spaced(event)}`,
  plan({ event, rp }, { me, domain, now }, { gb, target }) {
    if (!domain.troubles.some((trouble) => trouble.event === event)) {
      return forbid(`No event called ${event} waits for your answer.`)
    }
    return {
      gb,
      check: { target, bid: rp },
      uses: [once(`answer-event/${now.phase}/${event}`, 'You can try to answer an event only once a round.')],
      succeed({ world }) {
        world.confide({ type: 'trouble-ended', regent: me.id, event, answered: true })
      },
    }
  },
})
