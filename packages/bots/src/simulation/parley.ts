import type { Command } from '@leyline/campaign'
import type { Dice } from '@leyline/rules/dice'
import type { RegentId } from '@leyline/rules/kernel'
import { livingRegents, Sight } from '@leyline/rules/world'
import type { Game, OpenStep } from '@leyline/turn'
import { answerFor, offersBefore } from '../treaties/answer.ts'
import { overturesOf } from '../treaties/overtures.ts'
import { play, type Played } from './self-play.ts'

/** Has each bot make its offers and the others answer them at once, as they do on a server. */
export function* parley(start: Game, step: OpenStep, dice: Dice): Generator<Played> {
  let game = start
  const send = (viewer: RegentId, command: Command): Played => {
    const played = play(game, { viewer, command }, dice)
    game = played.outcome.game
    return played
  }
  const bots = livingRegents(start.state).flatMap(({ id, bot }) => (bot ? { id, policy: bot } : []))
  for (const envoy of bots) {
    for (const offer of overturesOf(new Sight(game.state, envoy.id), envoy.policy, step)) {
      yield send(envoy.id, offer)
      for (const { id, policy } of bots) {
        const sight = new Sight(game.state, id)
        const treaty = offersBefore(sight).at(-1)
        const answer = treaty && answerFor(sight, policy, treaty)
        if (answer) yield send(id, answer)
      }
    }
  }
}
