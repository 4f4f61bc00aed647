import type { RegentId } from '../../kernel/ids.ts'
import { book } from '../../kernel/ledger.ts'
import type { WorldState } from '../../world/state.ts'
import {
  cite,
  compareTreaties,
  dutiesOf,
  isLasting,
  owesTribute,
  partiesOf,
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
    .flatMap(({ regent, treaties }) =>
      treaties.filter((treaty) => partiesOf(treaty).find((party) => domains.has(party)) === regent),
    )
    .sort(compareTreaties)
}

export function endTreaty(world: World, treaty: Treaty, how: Ending, by: RegentId | null = null): void {
  world.record(partiesOf(treaty), { type: 'treaty-ended', treaty: cite(treaty), how, by })
}

/** A treaty in force stands among the rest while two parties remain. Anything else ends with the loss of one. */
export function leaveTreaty(world: World, treaty: Treaty, party: RegentId, how: Ending): void {
  const parties = partiesOf(treaty)
  if (treaty.status === 'in-force' && parties.length > 2)
    world.record(parties, { type: 'treaty-left', treaty: cite(treaty), by: party })
  else endTreaty(world, treaty, how, how === 'renounced' ? party : null)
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

function offerOf(treaty: Treaty): Offer {
  const { from, to, others, title, text, gives, asks, pledges, peace, alliance, turns, proclaimed } = treaty
  return { from, to, others, title, text, gives, asks, pledges, peace, alliance, turns, proclaimed }
}

/** All of it is carried out, or none. Each party learns of his own shortfall, and nothing of another's. */
function conclude(world: World, treaty: Treaty): void {
  const { turns } = treaty
  const parties = partiesOf(treaty)
  const defaults = parties.flatMap((regent) => {
    const reason = flawOfOffer(world.sight(regent), treaty) ?? lackOf(world.sight(regent), treaty)
    return reason ? [{ regent, reason }] : []
  })
  for (const unmet of defaults) world.confide({ type: 'treaty-unmet', treaty: cite(treaty), ...unmet })
  if (defaults.length > 0) return endTreaty(world, treaty, 'failed')

  const { turn, phase } = world.state.now
  const lastTurn = turns === null ? null : turn + turns - (phase === 'maintenance' ? 1 : 0)
  world.record(parties, { type: 'treaty-concluded', treaty: cite(treaty), lastTurn })
  if (treaty.proclaimed) world.announce({ type: 'treaty-proclaimed', offer: offerOf(treaty) })
  for (const party of treaty.peace ? parties : []) {
    for (const enemy of world.regent(party).wars.filter((other) => parties.includes(other))) endWar(world, party, enemy)
  }
  for (const duty of dutiesOf(treaty)) handOver(world, duty, `under “${treaty.title}”`)
  if (!isLasting(treaty)) endTreaty(world, treaty, 'fulfilled')
}

/** Comes first as a phase resolves, before anyone's orders. */
export function concludeTreaties(world: World): void {
  for (const treaty of treatiesIn(world.state)) {
    const dead = partiesOf(treaty).filter((party) => world.regent(party).dead)
    if (dead.length === 0) {
      if (treaty.status === 'signed') conclude(world, treaty)
    } else if (treaty.status !== 'in-force' || partiesOf(treaty).length - dead.length < 2)
      endTreaty(world, treaty, 'death')
    else {
      for (const [gone, party] of dead.entries())
        leaveTreaty(world, { ...treaty, leftBy: [...(treaty.leftBy ?? []), ...dead.slice(0, gone)] }, party, 'death')
    }
  }
}

/** Comes after income and upkeep. Tribute is paid whole or not at all, since a part would tell what a treasury held. */
export function payTribute(world: World): void {
  for (const treaty of treatiesIn(world.state).filter(({ status }) => status === 'in-force')) {
    for (const duty of dutiesOf(treaty).filter(({ pledge }) => owesTribute(pledge))) {
      if (lackOfFunds(world.sight(duty.giver), duty.pledge.tribute))
        world.record(partiesOf(treaty), { type: 'tribute-missed', treaty: cite(treaty), by: duty.giver })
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
