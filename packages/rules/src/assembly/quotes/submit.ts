import { editionOf } from '../../editions/registry.ts'
import { clearMisses } from '../../features/clock/absence.ts'
import type { BidCommand, OrdersCommand } from '../../features/orders/commands.ts'
import { savedFor } from '../../features/orders/saved.ts'
import { TURNS_AHEAD } from '../../features/turn/dice-keys.ts'
import { setReadiness } from '../../features/turn/readiness.ts'
import { compareWhen, turnName } from '../../kernel/calendar.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { forbid, refuse, type Refusal } from '../../kernel/refusal.ts'
import { isSame } from '../../kernel/same.ts'
import { describeBid, matches } from '../../world/bid.ts'
import type { SavedOrders } from '../../world/order.ts'
import { namesIn } from '../../world/state.ts'
import type { World } from '../../world/world.ts'
import { bidWarning, vetOrders } from './quote.ts'
import { areSameOrders } from './standing.ts'

/**
 * A bot is always ready, and says so as each step opens. Were the referee to change that, or to say it for a later
 * phase, everyone would see whose hand it was.
 */
function readinessOf(world: World, regent: RegentId, command: OrdersCommand | BidCommand): boolean {
  const isForBot = command.for !== undefined && world.regent(regent).bot !== null
  return isForBot ? compareWhen(command, world.state.now) === 0 : command.ready
}

/** Saying that a set of orders is ready does not make it one's own work. */
function authorOf(world: World, regent: RegentId, command: OrdersCommand): SavedOrders['by'] {
  if (command.for !== undefined) return 'referee'
  const saved = savedFor(world.domain(regent), command)
  const isBot = world.regent(regent).bot !== null
  if (saved && isSame(saved.orders, command.orders) && (isBot || saved.by === 'referee')) return saved.by
  return isBot ? 'bot' : undefined
}

/** Whether a command would replace orders that its writer has not seen. A bot's give way to anyone's. */
function isOvertaken(saved: SavedOrders | undefined, { orders, replaces }: OrdersCommand): boolean {
  if (!replaces || saved?.by === 'bot') return false
  return ![orders, ...replaces].some((known) => areSameOrders(known, saved?.orders ?? []))
}

/** Saves a whole set of orders or none, and gives any warnings. */
export function saveOrders(world: World, regent: RegentId, command: OrdersCommand): string[] | Refusal {
  const { turn, phase, orders } = command
  const when = { turn, phase }
  const last = world.state.now.turn + TURNS_AHEAD
  if (turn > last)
    return refuse(
      'too-early',
      `Orders can be saved up to the end of ${turnName(last, world.state.calendar)}, for which the dice are sealed.`,
    )
  if (isOvertaken(savedFor(world.domain(regent), when), command))
    return refuse('overtaken', 'Other orders were saved for this phase in the meantime. Choose which to keep.')

  const warnings: string[] = []
  for (const [index, { deed, refusal, warning, fallback }] of vetOrders(world.sight(regent), when, orders).entries()) {
    const about = (text: string): string => `Order ${index + 1}, to ${deed}: ${text}`
    if (refusal) return { ...refusal, message: about(refusal.message) }
    warnings.push(...[warning, fallback?.warning].filter((text) => typeof text === 'string').map(about))
  }
  clearMisses(world, regent)
  const [ready, by] = [readinessOf(world, regent, command), authorOf(world, regent, command)]
  world.confide({ type: 'orders-saved', regent, ...when, orders, ready, ...(by && { by }) })
  if (compareWhen(when, world.state.now) === 0) setReadiness(world, regent, ready)
  return warnings
}

export function placeBids(world: World, regent: RegentId, command: BidCommand): string[] | Refusal {
  const { bids } = command
  const { phase, rp } = world.domain(regent)
  const { least } = editionOf(world.state.ruleset).bids
  if (bids.some((bid) => bid.rp < least)) return refuse('malformed', `A bid is of ${least} RP or more.`)
  const idle = bids.find((bid) => !phase.declarations.some((declaration) => matches(bid, declaration)))
  if (idle) {
    const wish = describeBid(idle, namesIn(world.state))
    return forbid(`You cannot ${wish}: no such action that you may bid on was declared.`)
  }
  const total = bids.reduce((sum, bid) => sum + bid.rp, 0)
  if (total > Math.max(0, rp)) return refuse('no-regency', `These bids come to ${total} RP, and you have ${rp}.`)
  const warning = bidWarning(world.sight(regent), bids)
  clearMisses(world, regent)
  world.confide({ type: 'bids-placed', regent, bids })
  setReadiness(world, regent, readinessOf(world, regent, command))
  return warning === null ? [] : [warning]
}
