import type { DeepReadonly } from '@leyline/events'
import { z } from 'zod'
import { LONGEST_LIST, nameSchema } from '../kernel/text.ts'
import { LARGEST_PAYMENT } from './treaty.ts'

const names = z.array(nameSchema).max(LONGEST_LIST).default([])

export const instructionsSchema = z
  .strictObject({
    friends: names.describe('Regents whom it supports, and never harms'),
    enemies: names.describe('Regents whom it works against, and never deals with'),
    wants: names.describe('Provinces that it tries to gain'),
    keep: z.number().min(0).max(LARGEST_PAYMENT).default(0).describe('GB that it does not spend'),
    never: names.describe('Kinds of order that it does not give, and spells that it does not cast'),
    treaties: z.enum(['bot', 'referee']).default('bot').describe('Who answers the offers that it is made'),
  })
  .refine(({ friends, enemies }) => !friends.some((id) => enemies.includes(id)), 'Nobody can be both friend and enemy')

/** What the referee asks of any bot that plays a regent. It outranks the bot's policy. */
export type Instructions = DeepReadonly<z.output<typeof instructionsSchema>>

export const NO_INSTRUCTIONS: Instructions = {
  friends: [],
  enemies: [],
  wants: [],
  keep: 0,
  never: [],
  treaties: 'bot',
}

export function instructionsOf(domain: { readonly instructions: Instructions | null }): Instructions {
  return domain.instructions ?? NO_INSTRUCTIONS
}
