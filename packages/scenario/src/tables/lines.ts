import type { ScenarioLine } from '@leyline/campaign/scenario'
import { named } from '@leyline/rules/kernel'
import { pairs } from 'd3-array'
import type { ImportDraft } from '../import/draft.ts'
import type { DraftProvince } from '../import/province-index.ts'
import { quoted } from '../import/warnings.ts'
import { untilIn } from './dates.ts'
import { namesUnder } from './links.ts'
import type { Row } from './row.ts'
import type { Table } from './table.ts'

function warnOfGaps(draft: ImportDraft, row: Row, path: readonly DraftProvince[]): void {
  for (const [from, to] of pairs(path))
    if (!from.borders.has(to) && !from.sea.has(to))
      draft.notes.warnAt(
        row.place,
        `the line steps from ${from.id} to ${to.id}, which are not neighbours.`,
        `${from.id} to ${to.id}`,
      )
}

/** A line, or why the row is not one. One province and a line that it joins make a hook-up. */
function lineIn(draft: ImportDraft, row: Row, earlier: Readonly<Record<string, ScenarioLine>>): ScenarioLine | string {
  const [start, course, end] = [
    namesUnder(draft, row, 'province'),
    namesUnder(draft, row, 'path'),
    namesUnder(draft, row, 'borders'),
  ]
  const names = [...start, ...course, ...end].filter((name, step, all) => name !== all[step - 1])
  const provinces = names.flatMap((name) => draft.provinces.match(name, row.place) ?? [])
  if (provinces.length < names.length) return 'a province on it is unknown'
  const path = provinces.map(({ id }) => id)
  if (new Set(path).size < path.length) return 'it enters a province twice'
  const [first = '', joins] = [path[0], row.name('joins')]
  const parent = joins ? named(earlier, joins) : undefined
  const met = parent && 'path' in parent ? path.find((id) => parent.path.includes(id)) : undefined
  if (joins && met === undefined) return `it does not meet a line called ${quoted(joins)} in the rows above`
  const idle = row.flag('active') === false && { active: false }
  if (path.length < 2) return joins ? { line: joins, at: first, ...idle } : 'it needs two provinces or more'
  warnOfGaps(draft, row, provinces)
  const stops = namesUnder(draft, row, 'stops').flatMap((name) => draft.provinces.match(name, row.place)?.id ?? [])
  if (stops.some((stop) => !path.includes(stop))) return 'one of its stops is not on its path'
  const forgedFrom = row.name('forgedFrom')
  const origin = forgedFrom ? draft.provinces.match(forgedFrom, row.place)?.id : met
  if (origin !== undefined && !path.includes(origin)) return 'it was forged from a province that is not on its path'
  const deactivatedUntil = untilIn(row)
  const details = { ...(joins && { joins }), ...(origin && { origin }), ...(deactivatedUntil && { deactivatedUntil }) }
  return { path, ...details, ...(stops.length > 0 && { stops }), ...idle }
}

export function readLines(draft: ImportDraft, { rows }: Table): void {
  let owner: string | null | undefined
  for (const row of rows) {
    const isAncient = row.flag('ancient') ?? false
    if (!isAncient) owner = row.name('regent') ?? owner
    if (!owner && !isAncient) throw row.fault('regent', 'names nobody')
    const lines = owner && !isAncient ? draft.regents.linesOf(draft.regents.idOf(owner, row.place)) : {}
    const line = lineIn(draft, row, lines)
    if (typeof line === 'string') {
      draft.notes.warnAt(row.place, `the line was left out, since ${line}.`)
      continue
    }
    const written =
      row.name('line') ?? ('path' in line ? `${line.path[0]} to ${line.path.at(-1)}` : `${line.at} hook-up`)
    const name = /^\d+$/.test(written) ? `Line ${written}` : written
    const twin = named(lines, name)
    if (isAncient && 'path' in line) draft.ancientLines.set(name, { path: line.path })
    else if (!twin) lines[name] = line
    else if (JSON.stringify(twin) !== JSON.stringify(line))
      draft.notes.warnAt(row.place, `${owner} already has a line called ${quoted(name)}, so this one was left out.`)
  }
}
