import { fillAtRandom, type Chance } from '@leyline/bots'
import { kindsOpenTo, vetOrders, type Order, type OrderKind } from '@leyline/rules/orders'
import { livingRegents, Sight } from '@leyline/rules/world'
import { openStep, type Game } from '@leyline/turn'
import type { Move } from './campaign.ts'
import type { Coverage } from './coverage.ts'
import { aimed, randomFocus, type Focus } from './focus.ts'

function aimedOrder(sight: Sight, kind: OrderKind, focus: Focus, chance: Chance): Order {
  const names = new Set([...focus.names].filter((name) => name !== sight.me.id))
  const choicesFor = (key, draft) => aimed(kind.fields[key]!.choices(sight, draft), { ...focus, names }, chance)
  return { ...kind.tag, ...fillAtRandom(kind.fields, choicesFor, sight, chance) }
}

/**
 * Orders from two regents about one thing. Each may add the early orders, by which one consents to the other or lends to
 * him. No kind is known by name, and those that are not yet reached come first.
 */
export function randomPairOfOrders(game: Game, chance: Chance, coverage: Coverage): Move[] {
  const { turn, phase } = openStep(game)!
  const openTo = (regent: string) =>
    kindsOpenTo(new Sight(game.state, regent), phase).flatMap(({ kind, barred }) => (barred ? [] : kind))
  const openKinds = new Map(livingRegents(game.state).map(({ id }) => [id, openTo(id)]))
  const wanted = chance.pick([...new Set([...openKinds.values()].flat())].filter(({ id }) => coverage.lacksOrder(id)))
  const focus = randomFocus(game.state, chance, (id) => !wanted || openKinds.get(id)!.includes(wanted))
  return focus.regents.map((viewer) => {
    const sight = new Sight(game.state, viewer)
    const open = chance.shuffled(openKinds.get(viewer)!)
    const kinds = [
      ...open.filter(({ id }) => coverage.lacksOrder(id)).slice(0, 4),
      ...open.slice(0, 3),
      ...open.filter(({ early }) => early && chance.happens(0.6)),
    ]
    const isAllowed = (set: Order[]) => vetOrders(sight, { turn, phase }, set).every(({ refusal }) => !refusal)
    const orders = kinds.reduce<Order[]>((accepted, kind) => {
      const set = [...accepted, aimedOrder(sight, kind, focus, chance)]
      return isAllowed(set) ? set : accepted
    }, [])
    return { viewer, command: { type: 'orders', turn, phase, orders, ready: true } }
  })
}
