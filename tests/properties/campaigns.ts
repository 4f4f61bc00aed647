import {
  botPlayers,
  Chance,
  fillAtRandom,
  richWorld,
  selfPlay,
  type Move,
  type Played,
  type Players,
} from '@leyline/bots'
import type { Setup } from '@leyline/campaign'
import type { Entry } from '@leyline/events'
import { keyedDice, type Dice } from '@leyline/rules/dice'
import { isRefusal, REFEREE } from '@leyline/rules/kernel'
import type { Options } from '@leyline/rules/ruleset'
import { RULING_KINDS, rulingChoices } from '@leyline/rules/rulings'
import { Sight } from '@leyline/rules/world'
import { execute, found, type Game, type Outcome } from '@leyline/turn'
import { randomAct, randomDirection, stageFor } from './random-scenes.ts'
import { randomAnswer, randomOffer } from './random-treaties.ts'

export interface Campaign {
  setup: Setup
  dice: Dice
  founding: Outcome
  played: Played[]
  log: Entry[]
  end: Game
}

function randomRuling({ state }: Game, chance: Chance): Move {
  const kind = chance.pick(RULING_KINDS)!
  const sight = new Sight(state, state.domains.keySeq().first(''))
  const fields = fillAtRandom(kind.fields, (key, draft) => rulingChoices(state, kind, key, draft), sight, chance)
  return { viewer: REFEREE, command: { type: 'ruling', ruling: { do: kind.id, ...fields } } }
}

/** Regents who play at random half of the time, after whichever random rulings, acts and dealings are allowed. */
function randomPlayers(seed: string, dice: Dice): Players {
  const regents = botPlayers(seed, 0.5)
  return (game, step) => {
    const chance = new Chance(seed, step.turn, step.phase, step.step)
    const asides: Move[] = []
    for (const draw of [randomRuling, randomAct, randomAct, randomDirection, randomOffer, randomAnswer]) {
      const move = draw(game, chance)
      const outcome = move && execute(game, move.viewer, move.command, dice)
      if (!outcome || isRefusal(outcome)) continue
      asides.push(move)
      game = outcome.game
    }
    return [...asides, ...regents(game, step)]
  }
}

/** A short seeded campaign. One seat is a person's, so that steps close by themselves when all are ready. */
export function randomCampaign(seed: string, options: Options, turns = 2): Campaign {
  const ground = richWorld(seed, 20)
  const regents = ground.regents.map((regent, place) => (place === 0 ? { ...regent, bot: null } : regent))
  const setup = { ...ground, regents, options, stage: stageFor(ground) }
  const dice = keyedDice(seed)
  const founding = found(setup, dice)
  const played = [...selfPlay(founding.game, dice, turns, randomPlayers(seed, dice))]
  const outcomes = [founding, ...played.map(({ outcome }) => outcome)]
  return { setup, dice, founding, played, log: outcomes.flatMap(({ entries }) => entries), end: outcomes.at(-1)!.game }
}

export function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value))
}
