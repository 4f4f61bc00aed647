import type { Chance } from '@leyline/bots'
import { commandSchemas } from '@leyline/campaign'
import { REFEREE } from '@leyline/rules/kernel'
import { livingRegents } from '@leyline/rules/world'
import { takesProxy } from '@leyline/turn'
import type { Campaign, Move } from './campaign.ts'

/** The same move, made by the referee in the regent's name. */
export function byProxy({ viewer, command }: Move): Move | undefined {
  return takesProxy(command) && viewer !== REFEREE
    ? { viewer: REFEREE, command: { ...command, for: viewer } }
    : undefined
}

export function randomInstructions({ game: { state } }: Campaign, chance: Chance): Move {
  const [regent, friend, enemy] = chance.shuffled(livingRegents(state)).map(({ id }) => id)
  const instructions = {
    friends: friend ? [friend] : [],
    enemies: enemy ? [enemy] : [],
    wants: [chance.pick([...state.provinces.keys()])],
    keep: chance.between(0, 10),
    never: [chance.pick(['contest', 'muster', 'alchemy'])],
    treaties: chance.pick(['bot', 'referee']),
  }
  return { viewer: REFEREE, command: commandSchemas.instruct.parse({ type: 'instruct', regent, instructions }) }
}

export function randomDismissal(_: Campaign, chance: Chance): Move {
  return { viewer: REFEREE, command: { type: 'dismiss', events: [chance.between(1, 99)], undo: chance.happens(0.2) } }
}
