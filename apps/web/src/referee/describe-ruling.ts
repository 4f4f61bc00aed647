import type { State } from '@leyline/campaign'
import { describeEffects, effectsSchema } from '@leyline/rules/homebrew'
import { RULING_KINDS } from '@leyline/rules/rulings'
import type { Ruling } from './desk.svelte.ts'

/** A ruling as its form asked for it. */
export function describeRuling(
  ruling: Ruling,
  { regents, provinces, ruleset }: State,
): { title: string; details: string } {
  const kind = RULING_KINDS.find(({ id }) => id === ruling.do)
  const details = Object.entries(kind?.fields ?? {}).flatMap(([key, { label, input }]) => {
    if (ruling[key] === undefined) return []
    const effects = input === 'effects' && effectsSchema.safeParse(ruling[key]).data
    if (effects) return `${label}: ${describeEffects(ruleset, effects, (id) => provinces.get(id)?.name ?? id)}`
    const answer = [ruling[key]].flat().join(', ')
    return `${label}: ${(input === 'province' ? provinces.get(answer) : regents.get(answer))?.name ?? answer}`
  })
  return { title: kind?.title ?? ruling.do, details: details.join(' · ') }
}
