import { z } from 'zod'
import { readFields } from '../../features/orders/form.ts'
import type { OrderKind, Parsed } from '../../features/orders/kind.ts'
import { isRound, type Phase } from '../../kernel/calendar.ts'
import { forbid, isRefusal, refuse, type Refusal } from '../../kernel/refusal.ts'
import { isSwitchedOff, titleOf } from '../../world/homebrew/homebrew.ts'
import { MOST_FALLBACKS, orderSchema, type Order } from '../../world/order.ts'
import type { Sight } from '../../world/sight.ts'
import { kindOf } from './rulebook.ts'

const common = { else: orderSchema.optional(), tentative: z.boolean().optional() }
const envelopeSchema = orderSchema.extend(common)

/** The whole shape of one kind of order, for those who describe the API. */
export function orderSchemaOf({ tag, fields }: OrderKind): z.ZodObject {
  return z.strictObject({
    ...Object.fromEntries(Object.entries(tag).map(([key, value]) => [key, z.literal(value)])),
    ...Object.fromEntries(Object.entries(fields).map(([key, { schema }]) => [key, schema])),
    ...common,
  })
}

function unknownKind({ ruleset }: Sight, { do: deed, spell }: Order): Refusal {
  const [section, key] = deed === 'cast' ? (['spells', String(spell)] as const) : (['actions', deed] as const)
  if (isSwitchedOff(ruleset, section, key))
    return forbid(`“${titleOf(ruleset, section, key)}” is switched off in this campaign.`)
  if (deed !== 'cast') return refuse('malformed', `There is no order called ${deed.slice(0, 200)}.`)
  return refuse(
    'malformed',
    typeof spell === 'string' ? `There is no realm spell called ${spell.slice(0, 200)}.` : 'Say which spell to cast.',
  )
}

export function parseOrder(sight: Sight, order: Order, depth = 0): Parsed | Refusal {
  if (depth > MOST_FALLBACKS) return refuse('malformed', `An order may have at most ${MOST_FALLBACKS} fallbacks.`)
  if (!envelopeSchema.safeParse(order).success) {
    return refuse('malformed', 'An order needs “do”. Its “else” must be another order, and “tentative” true or false.')
  }
  const kind = kindOf(sight.ruleset, order)
  if (!kind) return unknownKind(sight, order)

  const written = Object.entries(order).filter(([key]) => !Object.hasOwn(kind.tag, key) && !Object.hasOwn(common, key))
  const read = readFields(sight, kind, Object.fromEntries(written))
  if (isRefusal(read)) return read
  const fallback = order.else ? parseOrder(sight, order.else, depth + 1) : null
  if (isRefusal(fallback)) return { ...fallback, message: `In its fallback: ${fallback.message}` }
  return { kind, values: read.values, tentative: order.tentative ?? false, fallback }
}

export function isGivenIn({ takes }: OrderKind, phase: Phase): boolean {
  return takes === 'setting' ? phase === 'maintenance' : isRound(phase)
}

function misplaced(order: Parsed | null, phase: Phase): Refusal | undefined {
  if (!order) return undefined
  if (isGivenIn(order.kind, phase)) return misplaced(order.fallback, phase)
  return forbid(`“${order.kind.title}” is an order for ${isRound(phase) ? 'maintenance' : 'an action round'}.`)
}

export function parseOrderFor(phase: Phase, sight: Sight, order: Order): Parsed | Refusal {
  const parsed = parseOrder(sight, order)
  return isRefusal(parsed) ? parsed : (misplaced(parsed, phase) ?? parsed)
}

/** An order as a phrase to follow "to". One that is not yet complete is known by its kind alone. */
export function describeOrder(sight: Sight, order: Order): string {
  const parsed = parseOrder(sight, order)
  return isRefusal(parsed)
    ? (kindOf(sight.ruleset, order)?.title.toLowerCase() ?? 'do something unknown')
    : parsed.kind.describe(parsed.values, sight)
}
