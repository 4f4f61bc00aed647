import { isMapping, named } from '@leyline/rules/kernel'
import { mergeParts } from '../scenario/merge.ts'

type Mapping = Record<string, unknown>

function mapIn(value: unknown, key: string): Mapping {
  const inner = isMapping(value) ? named(value, key) : undefined
  return isMapping(inner) ? inner : {}
}

/** A list of names, or a map by name, as a map. */
function linksIn(row: unknown, field: string): Map<string, unknown> {
  const links = isMapping(row) ? row[field] : undefined
  return new Map(Array.isArray(links) ? links.map((id) => [id, true]) : Object.entries(isMapping(links) ? links : {}))
}

/**
 * A running campaign gives each border, crossing and war on both sides. So one that a patch drops or changes on one side
 * is dropped or changed on the other, unless the patch speaks for that side too.
 */
function mirrored(before: Mapping, patch: Mapping, after: Mapping, field: string): Mapping {
  const rows = new Map(Object.entries(after))
  for (const id of Object.keys(patch)) {
    const links = linksIn(named(after, id), field)
    for (const [to, was] of linksIn(named(before, id), field)) {
      const [other, is] = [rows.get(to), links.get(to)]
      if (is === was || !isMapping(other)) continue
      const isRestated = linksIn(named(patch, to), field).has(id)
      const theirs = linksIn(other, field)
      if ((isRestated && Object.hasOwn(after, id)) || !theirs.has(id)) continue
      if (is === undefined) theirs.delete(id)
      else theirs.set(id, is)
      rows.set(to, { ...other, [field]: Array.isArray(other[field]) ? [...theirs.keys()] : Object.fromEntries(theirs) })
    }
  }
  return Object.fromEntries(rows)
}

const MUTUAL = [
  ['provinces', 'borders'],
  ['provinces', 'sea'],
  ['regents', 'wars'],
] as const

/** A campaign's scenario with a patch laid over it. Nothing is checked yet. */
export function patched(current: Mapping, { spectatorDelay, ...patch }: Mapping): unknown {
  const delay = spectatorDelay === undefined ? {} : { options: { spectatorDelay } }
  // A map that is new comes in whole, nulls and all, and the second laying takes those away.
  const merged = mergeParts([current, patch, patch, delay]) as Mapping
  for (const [table, field] of MUTUAL) {
    if (isMapping(merged[table]))
      merged[table] = mirrored(mapIn(current, table), mapIn(patch, table), mapIn(merged, table), field)
  }
  return merged
}
