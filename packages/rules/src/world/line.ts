import { z } from 'zod'
import { compareWhen, type When } from '../kernel/calendar.ts'
import type { LineName, ProvinceId, RegentId, SpellId } from '../kernel/ids.ts'

export const lineNameSchema = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .refine((name) => !/^\d+$/.test(name), 'A line’s name cannot be a plain number')

/** The two provinces on either side of a border, sorted. */
export type Border = readonly [ProvinceId, ProvinceId]

/** A spell that protects a line. */
export interface Guard {
  readonly spell: SpellId
  /** Null for a trap, which waits until it is sprung. */
  readonly until: When | null
}

/** Within a round, the line of the higher initiative is the older. A scenario's lines date from turn 0. */
export interface Birth extends When {
  readonly initiative: number
}

interface Forged {
  readonly name: LineName
  readonly born: Birth
  /** False while it is left unpowered for the turn. */
  readonly active: boolean
}

/** A line that runs along a path. */
export interface Span extends Forged {
  readonly kind: 'span'
  readonly path: readonly ProvinceId[]
  /** Where it was forged from: the start of its path, unless it was later extended at that end. */
  readonly origin: ProvinceId
  /** Its former ends, which stay taps. */
  readonly stops: readonly ProvinceId[]
  /** The line that it was forged to join, at its origin. */
  readonly joins: LineName | null
  readonly deactivatedUntil: When | null
  readonly guards: readonly Guard[]
}

export interface HookUp extends Forged {
  readonly kind: 'hook-up'
  readonly line: LineName
  readonly at: ProvinceId
}

export type Line = Span | HookUp
/** Only a line that `faded` unpaid or `dissipated` on a roll is easier to forge again. */
export type LineLoss = 'faded' | 'dissipated' | 'source-lost' | 'unfed' | 'unhooked' | 'bequeathed' | 'ruling'

export type LineState = 'active' | 'inactive' | 'deactivated'

/** The trace of a line that faded or dissipated: a span's path, or a hook-up's one province. */
export interface FadedLine {
  readonly path: readonly ProvinceId[]
  readonly when: When
}

export interface AncientLine {
  readonly name: LineName
  readonly path: readonly ProvinceId[]
}

/** A ley link, as its lender has it. */
export interface Loan {
  readonly to: RegentId
  readonly sources: readonly ProvinceId[]
  /** Spans, whose hook-ups go with them. */
  readonly lines: readonly LineName[]
  readonly until: When
}

/** All that one lender's links give, as the borrower is told of it. */
export interface BorrowedPower {
  readonly from: RegentId
  readonly sources: readonly { readonly in: ProvinceId; readonly level: number }[]
  readonly conduits: readonly Conduit[]
  readonly until: When
}

/** A span as the network sees it. */
export interface Conduit {
  readonly name: LineName
  readonly path: readonly ProvinceId[]
  readonly taps: readonly ProvinceId[]
  readonly state: LineState
}

/** Some line crossed this border then. Whose it was, nobody is told. */
export interface Sighting {
  readonly between: Border
  readonly when: When
}

export function newSpan(name: LineName, path: readonly ProvinceId[], born: Birth, joins: LineName | null): Span {
  return {
    kind: 'span',
    name,
    born,
    active: true,
    path,
    origin: path[0] ?? '',
    stops: [],
    joins,
    deactivatedUntil: null,
    guards: [],
  }
}

export function newHookUp(name: LineName, line: LineName, at: ProvinceId, born: Birth): HookUp {
  return { kind: 'hook-up', name, born, active: true, line, at }
}

export function isSpan(line: Line): line is Span {
  return line.kind === 'span'
}

export function spanNamed(lines: readonly Line[], name: LineName): Span | undefined {
  return lines.filter(isSpan).find((span) => span.name === name)
}

/** The provinces that a line touches. */
export function courseOf(line: Line): readonly ProvinceId[] {
  return isSpan(line) ? line.path : [line.at]
}

export function endsOf(path: readonly ProvinceId[]): ProvinceId[] {
  return [...path.slice(0, 1), ...path.slice(-1)]
}

export function stateOfLine(line: Line, lines: readonly Line[]): LineState {
  const span = isSpan(line) ? line : spanNamed(lines, line.line)
  if (span?.deactivatedUntil) return 'deactivated'
  return line.active ? 'active' : 'inactive'
}

export function isGuardedBy({ guards }: Span, spell: SpellId): boolean {
  return guards.some((guard) => guard.spell === spell)
}

/** `name`, or the first of `name-2`, `name-3`… that is free. */
export function freeName(name: LineName, lines: readonly Line[]): LineName {
  const taken = new Set(lines.map((line) => line.name))
  let candidate = name
  for (let suffix = 2; taken.has(candidate); suffix++) candidate = `${name}-${suffix}`
  return candidate
}

export function borderOf(a: ProvinceId, b: ProvinceId): Border {
  return a < b ? [a, b] : [b, a]
}

export function isSameBorder(a: Border, b: Border): boolean {
  return a[0] === b[0] && a[1] === b[1]
}

/** The borders that a path crosses, from its start. */
export function bordersAlong(path: readonly ProvinceId[]): Border[] {
  return path.slice(1).map((next, step) => borderOf(path[step] ?? next, next))
}

export function crosses(path: readonly ProvinceId[], border: Border): boolean {
  return bordersAlong(path).some((crossed) => isSameBorder(crossed, border))
}

/** Negative when `a` is the older. */
export function compareAges({ born: a }: Line, { born: b }: Line): number {
  return compareWhen(a, b) || b.initiative - a.initiative
}
