import { goldText, sumOfGold } from '../../kernel/gold.ts'
import { spaced } from '../../kernel/words.ts'
import { isSameItem } from '../../world/items.ts'
import { holdingOf, holdingTypesOf } from '../../world/province.ts'
import { isBlooded, isWizard } from '../../world/regent.ts'
import type { Sight } from '../../world/sight.ts'
import { dutiesOf, isLasting, partiesOf, type Duty, type Offer } from '../../world/treaty.ts'
import { owesFealty } from '../regents/dealings.ts'
import { describeClauses } from './clauses.ts'

function flawOfParties(sight: Sight, offer: Offer): string | undefined {
  const parties = partiesOf(offer)
  const stranger = parties.find((party) => !sight.hasRegent(party))
  if (stranger !== undefined) return `There is no regent called ${stranger}.`
  if (parties.lastIndexOf(offer.from) > 0) return 'Name a regent other than yourself.'
  if (new Set(parties).size < parties.length) return 'Name each party only once.'
  const dead = offer.others.map((party) => sight.regent(party)).find((party) => party.dead)
  if (dead) return `${dead.name} is dead.`
  const isAstray = ({ giver, taker }: Duty): boolean =>
    giver === taker || !parties.includes(giver) || !parties.includes(taker)
  return offer.pledges.some(isAstray) ? 'A pledge must be from one party to another.' : undefined
}

/** More than one oath could close a circle of vassals, or bind a regent to two lieges. */
function flawOfOaths(offer: Offer): string | undefined {
  const oaths = dutiesOf(offer).filter(({ pledge }) => pledge.fealty)
  if (offer.gives.fealty && offer.asks.fealty) return 'Two regents cannot be each other’s vassals.'
  return new Set(oaths.map(({ taker }) => taker)).size > 1
    ? 'All who swear fealty in one treaty must swear to one liege.'
    : undefined
}

function flawOfForm(sight: Sight, offer: Offer): string | undefined {
  const provinces = dutiesOf(offer).flatMap(({ pledge }) => pledge.provinces)
  const holdings = dutiesOf(offer).flatMap(({ pledge }) => pledge.holdings)
  const unknown = [...provinces, ...holdings.map((seat) => seat.in)].find((id) => !sight.hasProvince(id))
  if (unknown !== undefined) return `There is no province called ${unknown}.`
  const strange = holdings.find(({ type }) => !holdingTypesOf(sight.ruleset).includes(type))
  if (strange) return `There is no type of holding called ${strange.type}.`
  const seats = holdings.map((seat) => `the ${seat.type} holding in ${seat.in}`)
  const [twice] = [provinces, seats].flatMap((named) => named.filter((name, at) => named.indexOf(name) !== at))
  if (twice !== undefined) return `A treaty can name ${sight.where(twice)} only once.`
  return isLasting(offer) || describeClauses(offer, sight).length > 0
    ? undefined
    : 'A treaty needs a term, or some words.'
}

function flawOfCession(sight: Sight, { giver, taker, pledge }: Duty): string | undefined {
  const { name } = sight.regent(giver)
  for (const { id, ruler, occupier, besieger } of pledge.provinces.map(sight.province)) {
    const invader = occupier ?? besieger ?? taker
    if (ruler !== giver) return `${name} does not rule ${sight.where(id)}.`
    if (invader !== taker)
      return `${sight.where(id)} can be ceded only to ${sight.regent(invader).name}, whose army is there.`
  }
  const unheld = pledge.holdings
    .filter(({ type }) => type !== 'source' || sight.options.sources === 'public')
    .find((seat) => !holdingOf(sight.province(seat.in), giver, seat.type))
  return unheld && `${name} has no ${unheld.type} holding in ${unheld.in}.`
}

function flawOfTaker(sight: Sight, { taker, pledge }: Duty): string | undefined {
  const regent = sight.regent(taker)
  const { rp, tribute, provinces, holdings, fealty } = pledge
  if (regent.dead) return `${regent.name} is dead.`
  if (!isBlooded(regent) && (fealty || rp + tribute.rp + provinces.length + holdings.length > 0))
    return `${regent.name} is unblooded, and can hold no regency, land or vassals.`
  return !isWizard(regent) && holdings.some(({ type }) => type === 'source')
    ? `${regent.name} is no arcane caster, and cannot hold a source.`
    : undefined
}

function flawOfFealty(sight: Sight, { giver, taker, pledge }: Duty, peace: boolean): string | undefined {
  if (!pledge.fealty) return undefined
  const vassal = sight.regent(giver)
  if (!isBlooded(vassal)) return `${vassal.name} is unblooded, and cannot be invested.`
  if (vassal.liege !== null) return `${vassal.name} is already the vassal of ${sight.regent(vassal.liege).name}.`
  if (vassal.wars.includes(taker) && !peace) return 'An enemy can become a vassal only if the treaty makes peace too.'
  return owesFealty(sight, taker, giver) ? `${sight.regent(taker).name} owes fealty to ${vassal.name}.` : undefined
}

/** Why an offer cannot be carried out, judged by what all the world knows, so that any party may be told. */
export function flawOfOffer(sight: Sight, offer: Offer): string | undefined {
  const flawOfDuty = (duty: Duty): string | undefined =>
    flawOfTaker(sight, duty) ?? flawOfCession(sight, duty) ?? flawOfFealty(sight, duty, offer.peace)
  return (
    flawOfParties(sight, offer) ??
    flawOfOaths(offer) ??
    flawOfForm(sight, offer) ??
    dutiesOf(offer).map(flawOfDuty).find(Boolean)
  )
}

export function lackOfFunds({ domain }: Sight, { gb, rp }: { gb: number; rp: number }): string | undefined {
  if (gb > Math.max(0, domain.gb)) return `It takes ${goldText(gb)} GB, and you have ${goldText(domain.gb)}.`
  return rp > Math.max(0, domain.rp) ? `It takes ${rp} RP, and you have ${domain.rp}.` : undefined
}

/** Each item that is held meets one want at most. */
export function findItems(held: readonly string[], wanted: readonly string[]): { found: string[]; missing: string[] } {
  const left = [...held]
  const found: string[] = []
  const missing: string[] = []
  for (const name of wanted) {
    const index = left.findIndex((item) => isSameItem(item, name))
    if (index < 0) missing.push(name)
    else found.push(...left.splice(index, 1))
  }
  return { found, missing }
}

/** What a party lacks for his own part. It is made of his secrets, and only he may be told. */
export function lackOf(sight: Sight, offer: Offer): string | undefined {
  const own = dutiesOf(offer).flatMap(({ giver, pledge }) => (giver === sight.me.id ? pledge : []))
  const pledge = {
    gb: sumOfGold(own.map(({ gb }) => gb)),
    rp: own.reduce((sum, { rp }) => sum + rp, 0),
    items: own.flatMap(({ items }) => items),
    holdings: own.flatMap(({ holdings }) => holdings),
  }
  const [item] = findItems(sight.domain.items, pledge.items).missing
  if (item !== undefined) return `You have no ${spaced(item)} to give.`
  const unheld = pledge.holdings.find((seat) => !holdingOf(sight.province(seat.in), sight.me.id, seat.type))
  return unheld ? `You have no ${unheld.type} holding in ${unheld.in}.` : lackOfFunds(sight, pledge)
}
