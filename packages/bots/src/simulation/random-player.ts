import type { Command } from '@leyline/campaign'
import type { ProvinceId } from '@leyline/rules/kernel'
import {
  kindOf,
  kindsOpenTo,
  legalChoices,
  vetOrders,
  type Bid,
  type Choice,
  type Draft,
  type Field,
  type Fields,
  type Order,
  type OrderKind,
} from '@leyline/rules/orders'
import type { Sight } from '@leyline/rules/world'
import type { OpenStep } from '@leyline/turn'
import type { Chance } from '../chance.ts'

/** Some of these have a meaning of their own to JavaScript, HTML or a spreadsheet, and must have none here. */
const WORDS = ['Alder', 'Birch', 'Cedar', 'Dún na Sí', '__proto__', 'constructor', '<b>Elm</b>', '=1+1']
const [KINDS_TRIED, LONGEST_WALK] = [5, 4]

function walkFrom(sight: Sight, start: ProvinceId, chance: Chance): ProvinceId[] {
  const path = [start]
  for (let steps = chance.between(1, LONGEST_WALK); steps > 0; steps--) {
    const { borders, sea } = sight.province(path.at(-1) ?? start)
    const next = chance.pick([...borders, ...sea.map(({ to }) => to)].filter((id) => !path.includes(id)))
    if (next !== undefined) path.push(next)
  }
  return path
}

function answerTo(
  { input, range = [0, 0] }: Field,
  offered: () => readonly Choice[],
  sight: Sight,
  chance: Chance,
): unknown {
  if (input === 'name' || input === 'text') return chance.pick(WORDS)
  if (input === 'effects') return [{ gb: chance.between(-2, 2) }]
  if (input === 'gold') return chance.between(Math.max(range[0], -3) * 12, 36) / 12
  if (input === 'number') return chance.between(Math.max(range[0], -3), Math.min(range[1], Math.max(range[0], 0) + 2))
  const values = chance.shuffled(offered()).map(({ value }) => value)
  if (values.length === 0) return undefined
  if (input === 'path') return walkFrom(sight, String(values[0]), chance)
  return ['choices', 'provinces', 'targets'].includes(input) ? values.slice(0, chance.happens(0.7) ? 1 : 2) : values[0]
}

/** Fills in a form from top to bottom, leaving some optional fields empty. */
export function fillAtRandom(
  fields: Fields,
  choicesFor: (key: string, draft: Draft) => readonly Choice[],
  sight: Sight,
  chance: Chance,
): Draft {
  return Object.entries(fields).reduce<Draft>((draft, [key, field]) => {
    if (field.optional && chance.happens(0.5)) return draft
    const value = answerTo(field, () => choicesFor(key, draft), sight, chance)
    return value === undefined ? draft : { ...draft, [key]: value }
  }, {})
}

/** An order of any kind, made from its fields alone. The rules may yet refuse it. */
export function randomOrder(sight: Sight, kind: OrderKind, chance: Chance): Order {
  return {
    ...kind.tag,
    ...fillAtRandom(kind.fields, (key, draft) => legalChoices(sight, kind, key, draft), sight, chance),
  }
}

function randomOrders(sight: Sight, when: OpenStep, chance: Chance): Order[] {
  const open = kindsOpenTo(sight, when.phase).flatMap(({ kind, barred }) => (barred ? [] : kind))
  // Drawing a group first gives the kinds that few regents can use as many tries as the common ones.
  const group = chance.pick(open.filter((kind) => kind.tag.spell !== undefined || chance.happens(0.5)))?.group
  const kinds = [...chance.shuffled(open.filter((kind) => kind.group === group)).slice(0, 3), ...chance.shuffled(open)]
  return kinds.slice(0, KINDS_TRIED).reduce<Order[]>((orders, kind) => {
    const order = randomOrder(sight, kind, chance)
    const isAccepted = (set: Order[]): boolean => vetOrders(sight, when, set).every(({ refusal }) => !refusal)
    const last = orders.at(-1)
    const asFallback =
      last && !last.else && kindOf(sight.ruleset, last)?.takes === kind.takes
        ? [[...orders.slice(0, -1), { ...last, else: order }]]
        : []
    return [[...orders, order], ...asFallback].find(isAccepted) ?? orders
  }, [])
}

function randomBids({ domain }: Sight, chance: Chance): Bid[] {
  const declaration = chance.pick(domain.phase.declarations)
  if (!declaration || domain.rp < 1) return []
  const side = chance.happens(0.5) ? 'support' : 'oppose'
  return [{ side, by: declaration.actor, rp: chance.between(1, Math.min(domain.rp, 4)) }]
}

/** A legal move with no sense in it. It knows no kind of order by name, so it plays each new one as it is added. */
export function randomMove(sight: Sight, step: OpenStep, chance: Chance): Command {
  const { turn, phase } = step
  return step.step === 'reactions'
    ? { type: 'bid', turn, phase, bids: randomBids(sight, chance), ready: true }
    : { type: 'orders', turn, phase, orders: randomOrders(sight, step, chance), ready: true }
}
