import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import { either } from '../../kernel/words.ts'
import type { Finding, ReportSubject } from '../../world/report.ts'
import type { Sight } from '../../world/sight.ts'
import { showSources } from '../holdings/hidden-sources.ts'
import { rivalsIn } from '../orders/candidates.ts'
import type { EffectContext } from '../orders/kind.ts'

/** The rival whom a spy or a scryer watches in a province: the one named, or else its ruler, or the only one there. */
export function chooseMark(sight: Sight, id: ProvinceId, about: RegentId | undefined): RegentId | Refusal {
  const rivals = rivalsIn(sight, id)
  const mark = rivals.find((rival) => rival === (about ?? (rivals.length === 1 ? rival : sight.province(id).ruler)))
  if (mark !== undefined) return mark
  if (rivals.length === 0) return forbid(`You know of no rival in ${sight.where(id)}.`)
  return forbid(
    `Name a rival who is in ${sight.where(id)}: ${either(rivals.map((rival) => sight.regent(rival).name))}.`,
  )
}

function findOut(
  { world, deedsOf }: EffectContext,
  subject: Exclude<ReportSubject, 'sources'>,
  about: RegentId,
): Finding {
  const { rp, gb, stances } = world.domain(about)
  if (subject === 'treasury') return { subject, about, rp, gb }
  return subject === 'orders' ? { subject, about, deeds: deedsOf(about) } : { subject, about, stances }
}

export function reportOnRegent(
  context: EffectContext,
  regent: RegentId,
  id: ProvinceId,
  subject: Exclude<ReportSubject, 'sources'>,
  about: RegentId,
): void {
  const { world } = context
  world.confide({
    type: 'report-received',
    regent,
    report: { ...findOut(context, subject, about), in: id, when: world.state.now },
  })
}

/** Where sources are hidden, those that are found go on the finder's map as they stood that day. */
export function reportOnSources({ world }: EffectContext, regent: RegentId, id: ProvinceId): void {
  const sources = showSources(world, regent, id)
  world.confide({
    type: 'report-received',
    regent,
    report: { subject: 'sources', sources, in: id, when: world.state.now },
  })
}
