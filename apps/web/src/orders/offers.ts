import { legalChoices, type Choice, type Draft, type OrderKind } from '@leyline/rules/orders'
import type { Sight } from '@leyline/rules/world'
import { tokenOf, type FieldChoices, type Offerer } from '../forms/questions.ts'
import { rangeOf, setsRoute, type MarchDraft } from '../war/marches.ts'

/** One search of the map tells where a march can lead, in place of a trial for every province. */
function legalAmong(all: readonly Choice[], sight: Sight, kind: OrderKind, key: string, draft: Draft): Choice[] {
  if (!setsRoute(sight, draft) || (key !== 'to' && key !== 'via')) return legalChoices(sight, kind, key, draft)
  const range = new Set<unknown>(rangeOf(sight, draft as MarchDraft))
  return all.filter(({ value }) => range.has(value))
}

/** Each legal choice takes a trial of the order, so an offer is remembered while later fields are typed in. */
export function offersOf(sight: Sight, kind: OrderKind): Offerer {
  const latest = new Map<string, { given: string; offer: FieldChoices }>()
  return (key, field, earlier) => {
    const known = latest.get(key)
    if (known?.given === tokenOf(earlier)) return known.offer
    const draft = { ...kind.tag, ...earlier }
    const all = field.choices(sight, draft)
    const legal = legalAmong(all, sight, kind, key, draft)
    const tokens = new Set(legal.map(({ value }) => tokenOf(value)))
    const offer = { legal, doubtful: all.filter(({ value }) => !tokens.has(tokenOf(value))) }
    latest.set(key, { given: tokenOf(earlier), offer })
    return offer
  }
}
