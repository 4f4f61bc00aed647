import type { ProvinceId, RegentId } from '../../kernel/ids.ts'
import { forbid, type Refusal } from '../../kernel/refusal.ts'
import { either } from '../../kernel/words.ts'
import type { Finding, ReportSubject } from '../../world/report.ts'
import type { Sight } from '../../world/sight.ts'
import type { World } from '../../world/world.ts'
import { showSources } from '../holdings/hidden-sources.ts'
import { rivalsIn } from '../orders/candidates.ts'
import { oneOf, type Field } from '../orders/fields.ts'
import type { EffectContext } from '../orders/kind.ts'
import { glimpse } from './lookout.ts'

type LandSubject = 'sources' | 'armies'
type RegentSubject = Exclude<ReportSubject, LandSubject>

/** Whether it is about the province itself, and no one regent there. */
export function isOfLand(subject: string): subject is LandSubject {
  return subject === 'sources' || subject === 'armies'
}

/** Armies that are in plain view are not offered as something to look for. */
export function subjectField<const T extends string>(label: string, subjects: readonly T[]): Field<T> {
  const all = oneOf(label, subjects)
  return {
    ...all,
    choices: (sight, draft) =>
      all.choices(sight, draft).filter(({ value }) => value !== 'armies' || sight.options.armies === 'hidden'),
  }
}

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

function findOut({ world, deedsOf }: EffectContext, subject: RegentSubject, about: RegentId): Finding {
  const { rp, gb, stances } = world.domain(about)
  if (subject === 'treasury') return { subject, about, rp, gb }
  return subject === 'orders' ? { subject, about, deeds: deedsOf(about) } : { subject, about, stances }
}

function findIn(world: World, regent: RegentId, id: ProvinceId, subject: LandSubject): Finding {
  return subject === 'sources'
    ? { subject, sources: showSources(world, regent, id) }
    : { subject, armies: glimpse(world, regent, id) }
}

/**
 * Reports on a province, or on the `mark` who is there. Hidden sources that are found go on the finder's map as they stood
 * that day, and so do hidden armies, whatever he was looking for.
 */
export function report(
  context: EffectContext,
  regent: RegentId,
  id: ProvinceId,
  subject: ReportSubject,
  mark: RegentId,
): void {
  const { world } = context
  const finding = isOfLand(subject) ? findIn(world, regent, id, subject) : findOut(context, subject, mark)
  if (subject !== 'armies') glimpse(world, regent, id)
  world.confide({ type: 'report-received', regent, report: { ...finding, in: id, when: world.state.now } })
}
