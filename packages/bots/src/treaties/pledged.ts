import type { Pledge } from '@leyline/rules/treaties'
import type { Sight } from '@leyline/rules/world'
import { sum } from '../budget.ts'

/** What a regent has put their name to, and has yet to hand over. */
export function pledgesOf({ me, domain }: Sight): Pledge[] {
  return domain.treaties.flatMap(({ from, status, gives, asks }) => {
    if (status === 'in-force') return []
    return from === me.id ? [gives] : status === 'signed' ? [asks] : []
  })
}

/** The gold that a bot does not touch: what it is told to keep, and what it has pledged. */
export function goldKeptBy(sight: Sight): number {
  return (sight.domain.instructions?.keep ?? 0) + sum(pledgesOf(sight).map(({ gb }) => gb))
}
