import { answerFor, offersBefore } from '@leyline/bots'
import type { Treaty } from '@leyline/rules/treaties'
import { Sight, type Domain, type Policy } from '@leyline/rules/world'
import { openStep, type Game } from '@leyline/turn'
import type { Batch } from '../batch.ts'

/** Has bots answer the offers that they are made. */
export class BotAnswers {
  /** The offers that were weighed and left open. Each rests until something changes in the domain that weighed it. */
  readonly #left = new WeakMap<Domain, Set<Treaty>>()

  next(game: Game): { sight: Sight; policy: Policy; offer: Treaty } | undefined {
    const { state } = game
    const step = openStep(game)?.step
    if (step === undefined || step === 'review') return undefined
    for (const domain of state.domains.values()) {
      const policy = domain.treaties.length > 0 && state.regents.get(domain.regent)?.bot
      if (!policy) continue
      const sight = new Sight(state, domain.regent)
      const offer = offersBefore(sight).find((each) => !this.#left.get(domain)?.has(each))
      if (offer) return { sight, policy, offer }
    }
    return undefined
  }

  /** Weighs one offer, and says whether there was any to weigh. */
  move(batch: Batch): boolean {
    const next = this.next(batch.game)
    if (!next) return false
    const { sight, policy, offer } = next
    const left = this.#left.get(sight.domain) ?? new Set<Treaty>()
    this.#left.set(sight.domain, left.add(offer))
    const command = answerFor(sight, policy, offer)
    // An answer is given again if its batch is never stored.
    if (command && 'warnings' in batch.decide({ seat: sight.me.id, command })) left.delete(offer)
    return true
  }
}
