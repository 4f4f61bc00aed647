import type { Court } from '@leyline/rules/attributes'
import { editionOf } from '@leyline/rules/editions'
import { LONGEST_LIST } from '@leyline/rules/kernel'
import { isFullWar } from '@leyline/rules/ruleset'
import {
  costOfCourt,
  courtAs,
  standingIn,
  TAX_RATES,
  usableLevel,
  type Province,
  type TaxRate,
} from '@leyline/rules/world'
import { spareOf, surplusOf } from '../budget.ts'
import type { Outlook, Wish } from '../outlook.ts'

const GRANDEST_COURT = 10

/** As much as the ruler's law lets them take without unrest, and nothing from those about to rebel. */
function rateFor({ sight, temper }: Outlook, land: Province): TaxRate {
  const law = usableLevel(land, sight.me.id, 'law') ?? 0
  if (land.loyalty === 'rebellious') return 'none'
  if ((temper.malice > 0 || isFullWar(sight.options)) && law * 2 >= land.level) return 'severe'
  if (law > 0) return 'moderate'
  return land.loyalty === 'poor' ? 'none' : 'light'
}

/** The court that a third of the spare gold would pay for. One that serves only diplomacy waits on the needs of a full war. */
export function courtFor(outlook: Outlook): Court | number {
  const { sight, budget } = outlook
  const { domain, ruleset, options } = sight
  const { courts } = editionOf(ruleset)
  const spare = surplusOf(budget) + costOfCourt(ruleset, domain.court) + domain.gb / 10
  const most = isFullWar(options) && courts === 'by grade' ? ruleset.court.modest + spareOf(outlook) / 4 : Infinity
  const court = courtAs(courts, ruleset, Math.max(0, Math.min(most, spare / 3)))
  return typeof court === 'number' ? Math.min(court, GRANDEST_COURT) : court
}

/** Sets the taxes, the court and the lines' power in maintenance. */
export function* treasurer(outlook: Outlook): Iterable<Wish> {
  const { domain, options } = outlook.sight
  for (const rate of TAX_RATES) {
    const changed = outlook.realm.filter(
      (land) => rateFor(outlook, land) === rate && standingIn(domain.taxes, land.id) !== rate,
    )
    if (changed.length > 0)
      yield { worth: 10, order: { do: 'tax', rate, in: changed.slice(0, LONGEST_LIST).map(({ id }) => id) } }
  }
  const court = courtFor(outlook)
  if (court !== domain.court) yield { worth: 10, order: { do: 'court', court } }
  if (!domain.claims.everywhere) yield { worth: 10 * outlook.temper.malice, order: { do: 'claim', claim: true } }
  if (options.upkeep === 'power-up' && domain.lines.some(({ active }) => !active)) {
    yield { worth: 10, order: { do: 'ley-upkeep', power: domain.lines.map(({ name }) => name) } }
  }
}
