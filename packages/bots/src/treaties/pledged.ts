import { dutiesOf, hasSigned, type Pledge, type Treaty } from '@leyline/rules/treaties'
import type { Sight } from '@leyline/rules/world'
import { sum } from '../budget.ts'

/** What a treaty asks of the regent, whichever parties it is owed to. */
export function askedBy({ me }: Sight, treaty: Treaty): Pledge[] {
  return dutiesOf(treaty).flatMap(({ giver, pledge }) => (giver === me.id ? pledge : []))
}

/** What a regent has put their name to, and has yet to hand over. */
export function pledgesOf(sight: Sight): Pledge[] {
  return sight.domain.treaties
    .filter((treaty) => treaty.status !== 'in-force' && hasSigned(treaty, sight.me.id))
    .flatMap((treaty) => askedBy(sight, treaty))
}

/** The gold that a bot does not touch: what it is told to keep, and what it has pledged. */
export function goldKeptBy(sight: Sight): number {
  return (sight.domain.instructions?.keep ?? 0) + sum(pledgesOf(sight).map(({ gb }) => gb))
}
