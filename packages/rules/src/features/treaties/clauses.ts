import { goldText } from '../../kernel/gold.ts'
import type { RegentId } from '../../kernel/ids.ts'
import { counted, listed, spaced } from '../../kernel/words.ts'
import { dutiesOf, owesTribute, type Duty, type Offer } from '../../world/treaty.ts'
import { describeEstate } from '../land/estate.ts'

type NameOf = (regent: RegentId) => string

function sums({ gb, rp }: { gb: number; rp: number }): string {
  return listed([...(gb > 0 ? [`${goldText(gb)} GB`] : []), ...(rp > 0 ? [`${rp} RP`] : [])])
}

function clausesOf({ giver, taker, pledge }: Duty, turns: number | null, nameOf: NameOf): string[] {
  const [he, him] = [nameOf(giver), nameOf(taker)]
  const term = turns === null ? 'until the treaty is renounced' : `for ${counted(turns, 'turn')}`
  return [
    pledge.gb + pledge.rp > 0 && `${he} pays ${him} ${sums(pledge)}.`,
    pledge.items.length > 0 && `${he} gives ${him} ${listed(pledge.items.map((item) => `the ${spaced(item)}`))}.`,
    pledge.provinces.length + pledge.holdings.length > 0 && `${he} cedes ${describeEstate(pledge)} to ${him}.`,
    pledge.fealty && `${he} becomes the vassal of ${him}.`,
    owesTribute(pledge) && `${he} pays ${him} a tribute of ${sums(pledge.tribute)} each turn, ${term}.`,
  ].filter((clause) => clause !== false)
}

/** Each thing that the rules will do under a treaty, as a sentence. */
export function describeClauses(offer: Offer, nameOf: NameOf): string[] {
  return [
    ...(offer.peace ? [`${nameOf(offer.from)} and ${nameOf(offer.to)} make peace.`] : []),
    ...dutiesOf(offer).flatMap((duty) => clausesOf(duty, offer.turns, nameOf)),
  ]
}
