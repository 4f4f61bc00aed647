import { z } from 'zod'
import { whenFields, type When } from '../../kernel/calendar.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import { isSame } from '../../kernel/same.ts'
import { nameSchema } from '../../kernel/text.ts'
import { instructionsOf, instructionsSchema, NO_INSTRUCTIONS, type Instructions } from '../../world/instructions.ts'
import type { World } from '../../world/world.ts'
import { savedFor } from '../orders/saved.ts'

export const MOST_DISMISSED = 5000

export const handCommandSchemas = {
  /** Replaces all of a bot's instructions. */
  instruct: z.object({ type: z.literal('instruct'), regent: nameSchema, instructions: instructionsSchema }),
  /** Withdraws the referee's orders for a phase, so that the regent's bot gives its own. */
  'hand-back': z.object({ type: z.literal('hand-back'), regent: nameSchema, ...whenFields }),
  dismiss: z.object({
    type: z.literal('dismiss'),
    events: z
      .array(z.int().min(1))
      .min(1)
      .max(MOST_DISMISSED)
      .describe('What to take out of the inbox, each by its `n` in the referee’s stream'),
    undo: z.boolean().default(false).describe('Brings them back instead'),
  }),
}

function flawOf(
  { state }: World,
  regent: RegentId,
  { friends, enemies, wants, never }: Instructions,
  deeds: readonly string[],
): string | undefined {
  return [
    ...[regent, ...friends, ...enemies].map((id) => !state.regents.has(id) && `There is no regent called ${id}.`),
    [...friends, ...enemies].includes(regent) && 'A regent cannot be their own friend or enemy.',
    ...wants.map((id) => !state.provinces.has(id) && `There is no province called ${id}.`),
    ...never.map((id) => !deeds.includes(id) && `There is no order or spell called ${id}.`),
  ].find((flaw) => flaw !== false)
}

/** The sides that a bot took for or against a regent go with the instruction that it took them on. */
function dropSides(world: World, regent: RegentId, given: Instructions): void {
  const domain = world.domain(regent)
  for (const { side, against, by, in: place } of domain.stances) {
    const list = side === 'support' ? 'friends' : 'enemies'
    const isBroad = by !== undefined && against === undefined && place === undefined
    if (isBroad && instructionsOf(domain)[list].includes(by) && !given[list].includes(by))
      world.confide({ type: 'stance-dropped', regent, scope: { by } })
  }
}

/** `deeds` are all that a bot can be told never to do. */
export function instruct(
  world: World,
  regent: RegentId,
  given: Instructions,
  deeds: readonly string[],
): Refusal | undefined {
  const flaw = flawOf(world, regent, given, deeds)
  if (flaw) return forbid(flaw)
  if (world.regent(regent).bot !== null) dropSides(world, regent, given)
  world.confide({ type: 'bot-instructed', regent, instructions: isSame(given, NO_INSTRUCTIONS) ? null : given })
  return undefined
}

export function handBack(world: World, regent: RegentId, { turn, phase }: When): Refusal | undefined {
  if (!world.state.regents.get(regent)?.bot) return forbid(`No bot plays ${regent}.`)
  const saved = savedFor(world.domain(regent), { turn, phase })
  if (saved?.by !== 'referee') return forbid(`You have given ${world.regent(regent).name} no orders for that phase.`)
  world.confide({ type: 'orders-saved', regent, ...saved, orders: [], by: 'bot' })
  return undefined
}

export function dismiss(world: World, { events, undo }: z.output<typeof handCommandSchemas.dismiss>): undefined {
  world.record([], { type: 'inbox-sorted', events, dismissed: !undo })
}
