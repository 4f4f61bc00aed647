import { legalChoices, type OrderKind } from '@leyline/rules/orders'
import type { Sight } from '@leyline/rules/world'
import { tokenOf, type FieldChoices, type Offerer } from '../forms/questions.ts'

/** Each legal choice takes a trial of the order, so an offer is remembered while later fields are typed in. */
export function offersOf(sight: Sight, kind: OrderKind): Offerer {
  const latest = new Map<string, { given: string; offer: FieldChoices }>()
  return (key, field, earlier) => {
    const known = latest.get(key)
    if (known?.given === tokenOf(earlier)) return known.offer
    const draft = { ...kind.tag, ...earlier }
    const legal = legalChoices(sight, kind, key, draft)
    const tokens = new Set(legal.map(({ value }) => tokenOf(value)))
    const offer = { legal, doubtful: field.choices(sight, draft).filter(({ value }) => !tokens.has(tokenOf(value))) }
    latest.set(key, { given: tokenOf(earlier), offer })
    return offer
  }
}
