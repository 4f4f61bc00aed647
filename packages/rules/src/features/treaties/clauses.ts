import { goldText } from '../../kernel/gold.ts'
import type { Names } from '../../kernel/ids.ts'
import { counted, listed, spaced } from '../../kernel/words.ts'
import { dutiesOf, type Duty, type Offer, owesTribute, partiesOf } from '../../world/treaty.ts'
import { describeEstate } from '../land/estate.ts'

function sums({ gb, rp }: { gb: number; rp: number }): string {
  return listed([...(gb > 0 ? [`${goldText(gb)} GB`] : []), ...(rp > 0 ? [`${rp} RP`] : [])])
}

function clausesOf({ giver, taker, pledge }: Duty, term: string, names: Names): string[] {
  const [he, him] = [names.who(giver), names.who(taker)]
  return [
    pledge.gb + pledge.rp > 0 && `${he} pays ${him} ${sums(pledge)}.`,
    pledge.items.length > 0 && `${he} gives ${him} ${listed(pledge.items.map((item) => `the ${spaced(item)}`))}.`,
    pledge.provinces.length + pledge.holdings.length > 0 && `${he} cedes ${describeEstate(pledge, names)} to ${him}.`,
    pledge.fealty && `${he} becomes the vassal of ${him}.`,
    pledge.passage && `${he} grants the armies of ${him} passage, ${term}.`,
    owesTribute(pledge) && `${he} pays ${him} a tribute of ${sums(pledge.tribute)} each turn, ${term}.`,
  ].filter((clause) => clause !== false)
}

/** Each thing that the rules will do under a treaty, as a sentence. */
export function describeClauses(offer: Offer, names: Names): string[] {
  const term = offer.turns === null ? 'until the treaty is renounced' : `for ${counted(offer.turns, 'turn')}`
  const all = listed(partiesOf(offer).map(names.who))
  return [
    ...(offer.peace ? [`${all} make peace.`] : []),
    ...(offer.alliance
      ? [
          `${all} are allies, ${term}: they may cross each other’s land, and fight as one against any enemy that they share.`,
        ]
      : []),
    ...dutiesOf(offer).flatMap((duty) => clausesOf(duty, term, names)),
  ]
}
