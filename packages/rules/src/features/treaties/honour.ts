import type { RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import type { WorldState } from '../../world/state.ts'
import {
  cite,
  compareTreaties,
  dutiesOf,
  isLasting,
  owesTribute,
  type Duty,
  type Ending,
  type Offer,
  type Treaty,
} from '../../world/treaty.ts'
import type { World } from '../../world/world.ts'
import { passEstate } from '../land/estate.ts'
import { changeRegent } from '../regents/dealings.ts'
import { endWar } from '../war/make-peace.ts'
import { findItems, flawOfOffer, lackOf, lackOfFunds } from './flaws.ts'

/** Every offer and treaty that a viewer knows of, once each, in the sequence in which they are honoured. */
export function treatiesIn({ domains }: WorldState): Treaty[] {
  return [...domains.values()]
    .flatMap(({ regent, treaties }) => treaties.filter(({ from }) => from === regent || !domains.has(from)))
    .sort(compareTreaties)
}

export function endTreaty(world: World, treaty: Treaty, how: Ending, by: RegentId | null = null): void {
  world.record([treaty.from, treaty.to], { type: 'treaty-ended', treaty: cite(treaty), how, by })
}

function pay(world: World, { giver, taker }: Duty, { gb, rp }: { gb: number; rp: number }, reason: string): void {
  book(world, giver, reason, [{ label: `To ${world.regent(taker).name}`, gb: -gb, rp: -rp }])
  book(world, taker, reason, [{ label: `From ${world.regent(giver).name}`, gb, rp }])
}

/** Land and oaths change in public, and look like any other investiture, so that they name no secret treaty. */
function handOver(world: World, duty: Duty, reason: string): void {
  const { giver, taker, pledge } = duty
  pay(world, duty, pledge, reason)
  for (const item of findItems(world.domain(giver).items, pledge.items).found) {
    world.confide({ type: 'item-lost', regent: giver, item, reason })
    world.confide({ type: 'item-gained', regent: taker, item, reason })
  }
  if (pledge.provinces.length + pledge.holdings.length > 0) passEstate(world, pledge, giver, taker, 'by investiture')
  if (pledge.fealty) changeRegent(world, giver, { liege: taker }, 'by investiture')
}

function offerOf({ from, to, title, text, gives, asks, peace, turns, proclaimed }: Treaty): Offer {
  return { from, to, title, text, gives, asks, peace, turns, proclaimed }
}

/** All of it is carried out, or none. Each party learns of his own shortfall, and nothing of the other's. */
function conclude(world: World, treaty: Treaty): void {
  const { from, to, turns } = treaty
  const defaults = [from, to].flatMap((regent) => {
    const reason = flawOfOffer(world.sight(regent), treaty) ?? lackOf(world.sight(regent), treaty)
    return reason ? [{ regent, reason }] : []
  })
  for (const unmet of defaults) world.confide({ type: 'treaty-unmet', treaty: cite(treaty), ...unmet })
  if (defaults.length > 0) return endTreaty(world, treaty, 'failed')

  const { turn, phase } = world.state.now
  const lastTurn = turns === null ? null : turn + turns - (phase === 'maintenance' ? 1 : 0)
  world.record([from, to], { type: 'treaty-concluded', treaty: cite(treaty), lastTurn })
  if (treaty.proclaimed) world.announce({ type: 'treaty-proclaimed', offer: offerOf(treaty) })
  if (treaty.peace && world.regent(from).wars.includes(to)) endWar(world, from, to)
  for (const duty of dutiesOf(treaty)) handOver(world, duty, `under “${treaty.title}”`)
  if (!isLasting(treaty)) endTreaty(world, treaty, 'fulfilled')
}

/** Comes first as a phase resolves, before anyone's orders. */
export function concludeTreaties(world: World): void {
  for (const treaty of treatiesIn(world.state)) {
    if (world.regent(treaty.from).dead || world.regent(treaty.to).dead) endTreaty(world, treaty, 'death')
    else if (treaty.status === 'signed') conclude(world, treaty)
  }
}

/** Comes after income and upkeep. Tribute is paid whole or not at all, since a part would tell what a treasury held. */
export function payTribute(world: World): void {
  for (const treaty of treatiesIn(world.state).filter(({ status }) => status === 'in-force')) {
    for (const duty of dutiesOf(treaty).filter(({ pledge }) => owesTribute(pledge))) {
      if (lackOfFunds(world.sight(duty.giver), duty.pledge.tribute))
        world.record([treaty.from, treaty.to], { type: 'tribute-missed', treaty: cite(treaty), by: duty.giver })
      else pay(world, duty, duty.pledge.tribute, `tribute under “${treaty.title}”`)
    }
  }
}

/** Comes at a turn's end. */
export function expireTreaties(world: World): void {
  for (const treaty of treatiesIn(world.state)) {
    if (treaty.lastTurn !== null && treaty.lastTurn <= world.state.now.turn)
      endTreaty(world, treaty, treaty.status === 'in-force' ? 'fulfilled' : 'lapsed')
  }
}
