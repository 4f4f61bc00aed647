import { isMapping, isSame, named } from '@leyline/rules/kernel'
import { group } from 'd3-array'
import { scenarioFrom, type EditedWorld } from '../../world/model/world.ts'

/** One value of a scenario that is to be another. Undefined is none. */
export interface FigureChange {
  readonly path: readonly string[]
  readonly was: unknown
  readonly is: unknown
}

/** A change as it meets the campaign of the moment. */
export interface Proposal extends FigureChange {
  readonly key: string
  /** Where play has changed the same value since: what it was when the referee began. */
  readonly overtaken?: { readonly from: unknown }
}

/** Lists in which the sequence means nothing. */
const SETS = ['borders', 'wars', 'spells', 'routes']

/** As it would be sent, with nothing in it that is empty. No amendment changes the date. */
export function plainOf(world: EditedWorld): unknown {
  return JSON.parse(JSON.stringify({ ...scenarioFrom(world), start: undefined }), (key, value: unknown) => {
    if (!Array.isArray(value)) return value ?? undefined
    const sorted = SETS.includes(key)
      ? value.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)))
      : value
    return value.length > 0 ? sorted : undefined
  })
}

function valueAt(whole: unknown, path: readonly string[]): unknown {
  return path.reduce((part, key) => (isMapping(part) ? named(part, key) : undefined), whole)
}

/** A province or a regent comes and goes whole. Any other map is compared by its entries. */
export function changesBetween(was: unknown, is: unknown, path: readonly string[] = []): FigureChange[] {
  if (isSame(was, is)) return []
  const isWhole = path.length === 2 || path.at(-1) === 'caster' || path.at(-2) === 'lines'
  const [before, after] = isWhole ? [was, is] : [was ?? {}, is ?? {}]
  if (!isMapping(before) || !isMapping(after)) return [{ path, was, is }]
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])]
  const inner = keys.flatMap((key) => changesBetween(named(before, key), named(after, key), [...path, key]))
  return is === undefined && inner.length > 0 && path.at(-3) === 'holdings' ? [{ path, was, is }] : inner
}

/** What the referee has changed since `base`, less what the campaign has come to by itself. */
export function proposalsOf(base: unknown, edited: unknown, present: unknown): Proposal[] {
  return changesBetween(base, edited).flatMap(({ path, was, is }) => {
    const now = valueAt(present, path)
    if (isSame(now, is)) return []
    return { path, key: JSON.stringify(path), was: now, is, ...(!isSame(now, was) && { overtaken: { from: was } }) }
  })
}

/** Part of a scenario, with these values at these places. */
function partOf(values: readonly (readonly [path: readonly string[], value: unknown])[]): unknown {
  const whole = values.find(([path]) => path.length === 0)
  if (whole) return whole[1] ?? null
  const groups = group(values, ([[key]]) => key)
  return Object.fromEntries(
    [...groups].map(([key, inner]) => [key, partOf(inner.map(([path, value]) => [path.slice(1), value]))]),
  )
}

/** The fields of an `amend-world`. With `was`, the server refuses it if play gets there first. */
export function amendmentOf(changes: readonly FigureChange[], written: unknown): { patch: unknown; was: unknown } {
  return {
    patch: partOf(changes.map(({ path, is }) => [path, is])),
    was: partOf(changes.map(({ path }) => [path, valueAt(written, path)])),
  }
}

/** How far `read` is from a past world. Where it agrees with the present it may only be silent, which counts for less. */
export function distanceFrom(read: EditedWorld, present: EditedWorld): (then: EditedWorld) => number {
  const plain = plainOf(read)
  const differing = (world: EditedWorld): string[] =>
    changesBetween(plainOf(world), plain).map(({ path }) => JSON.stringify(path))
  const stated = new Set(differing(present))
  return (then) =>
    differing(then).reduce((distance, path, _, all) => distance + (stated.has(path) ? 1 : 1 / (all.length + 1)), 0)
}
