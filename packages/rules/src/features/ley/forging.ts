import { compareWhen, turnsAfter } from '../../kernel/calendar.ts'
import type { Modifier } from '../../kernel/dice/check.ts'
import { goldText } from '../../kernel/gold.ts'
import type { LineName, ProvinceId, RegentId } from '../../kernel/ids.ts'
import { forbid, refuse, type Refusal } from '../../kernel/refusal.ts'
import { isSame } from '../../kernel/same.ts'
import { isSpan, spanNamed, stateOfLine, type Birth, type Line, type Span } from '../../world/line.ts'
import { isWizard } from '../../world/regent.ts'
import type { Sight } from '../../world/sight.ts'
import type { World } from '../../world/world.ts'
import type { Price } from '../orders/kind.ts'
import { refreshLoans } from './loans.ts'
import { isLent, ownAccessOf } from './network.ts'
import { isStraight } from './path.ts'

/** The figures of forging a line, by which extending one is priced and rolled too. */
export const FORGING = { target: 5, rp: 1, gb: 1, bendRp: 1, bendGb: 1 }

export function wizardsOnly({ me }: Sight): Refusal | undefined {
  return isWizard(me) ? undefined : forbid('Only a blooded arcane caster can work with ley lines.')
}

export function spanNames({ domain }: Sight): LineName[] {
  return domain.lines.filter(isSpan).map(({ name }) => name)
}

export function ownSpan({ domain }: Sight, name: LineName): Span | Refusal {
  const span = spanNamed(domain.lines, name)
  if (span) return span
  if (domain.ancientLines.some((line) => line.name === name))
    return forbid(`${name} is an ancient line, which nobody can alter.`)
  if (domain.lines.some((line) => line.name === name))
    return forbid(`${name} is a hook-up. Name the line that it sits on.`)
  return refuse('no-line', `You have no line called ${name}.`)
}

/** A line that something new can be attached to: his own, working, and fed by a source of his. */
export function liveSpan(sight: Sight, name: LineName): Span | Refusal {
  const span = ownSpan(sight, name)
  if ('refused' in span) return span
  const state = isLent(sight, name) ? 'lent' : stateOfLine(span, sight.domain.lines)
  if (state !== 'active') return refuse('no-access', `Nothing can be attached to ${name} while it is ${state}.`)
  return ownAccessOf(sight).get(span.path[0] ?? '')
    ? span
    : refuse('no-access', `No usable source of yours feeds ${name}.`)
}

export function nameTaken({ domain }: Sight, name: LineName | undefined): Refusal | undefined {
  return domain.lines.some((line) => line.name === name)
    ? forbid(`You already have a line called ${name ?? ''}.`)
    : undefined
}

export function priceOfPath(
  sight: Sight,
  path: readonly ProvinceId[],
  figures: typeof FORGING,
): Price & { caution?: string } {
  const [rp, gb] = [(path.length - 1) * figures.rp, (path.length - 1) * figures.gb]
  const bendsFreely = sight.me.elf || sight.options.forging === 'power'
  if (bendsFreely || isStraight(sight.province, path, sight.ruleset.ley.seaMiles)) return { rp, gb }
  const caution = `This path is bent, which costs ${figures.bendRp} RP and ${goldText(figures.bendGb)} GB more.`
  return { rp: rp + figures.bendRp, gb: gb + figures.bendGb, caution }
}

/** The land remembers a line for a while after it fades, in either direction. */
export function reforgingBonus(
  { domain, ruleset, now }: Sight,
  courses: readonly (readonly ProvinceId[])[],
): Modifier[] {
  const traces = domain.faded.filter(({ when }) => compareWhen(now, turnsAfter(when, ruleset.ley.reforgeTurns)) <= 0)
  const remembered = courses.every((course) =>
    traces.some(({ path }) => isSame(path, course) || isSame(path, course.toReversed())),
  )
  return remembered ? [{ label: 'forged here before', amount: ruleset.ley.reforgeBonus }] : []
}

export function addLine(world: World, regent: RegentId, make: (born: Birth) => Line): void {
  const { turnInitiative, phase } = world.domain(regent)
  const born = { ...world.state.now, initiative: turnInitiative?.total ?? phase.initiative }
  world.confide({ type: 'line-forged', regent, line: make(born) })
  refreshLoans(world, regent)
}
