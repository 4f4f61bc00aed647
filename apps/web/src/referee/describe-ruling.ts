import type { State } from '@leyline/campaign'
import { RULING_KINDS } from '@leyline/rules/rulings'
import type { Ruling } from './desk.svelte.ts'

/** A ruling as its form asked for it. */
export function describeRuling(ruling: Ruling, { regents, provinces }: State): { title: string; details: string } {
  const kind = RULING_KINDS.find(({ id }) => id === ruling.do)
  const details = Object.entries(kind?.fields ?? {}).flatMap(([key, { label, input }]) => {
    if (ruling[key] === undefined) return []
    const answer = [ruling[key]].flat().join(', ')
    return `${label}: ${(input === 'province' ? provinces.get(answer) : regents.get(answer))?.name ?? answer}`
  })
  return { title: kind?.title ?? ruling.do, details: details.join(' · ') }
}
