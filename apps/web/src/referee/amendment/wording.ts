import { goldText, isMapping, lacking } from '@leyline/rules/kernel'
import { FULL_HEALTH } from '@leyline/rules/war'
import { capitalised, counted, spaced } from '@leyline/rules/words'
import type { FigureChange } from './changes.ts'

const LONGEST = 140

/** What a province or a regent is called, where an id is one's. */
export type NameOfId = (id: string) => string

const TITLES = new Map([
  ['rp', 'RP'],
  ['gb', 'GB'],
  ['at', 'place on the map'],
])

/** "Edlin › holdings › law › Maren". */
export function placeOf({ path }: FigureChange, nameOf: NameOfId): string {
  const steps = path.length > 1 && ['provinces', 'regents'].includes(path[0] ?? '') ? path.slice(1) : path
  return capitalised(steps.map((step) => TITLES.get(step) ?? nameOf(step)).join(' › '))
}

/** What sets a unit apart from a fresh one of its kind. */
function notesOn({ health, army, wins }: Readonly<Record<string, unknown>>): string {
  const notes = [
    Number(health) < FULL_HEALTH && `${Number(health)}/${FULL_HEALTH}`,
    typeof army === 'string' && army,
    Number(wins) > 0 && counted(Number(wins), 'win'),
  ].filter(Boolean)
  return notes.length > 0 ? ` (${notes.join(', ')})` : ''
}

function textOf(value: unknown, nameOf: NameOfId): string {
  if (value === undefined) return 'none'
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value === 'number') return goldText(value)
  if (Array.isArray(value)) return value.map((item) => textOf(item, nameOf)).join(isMapping(value[0]) ? '; ' : ', ')
  if (!isMapping(value)) return nameOf(String(value))
  if (typeof value.kind === 'string' && typeof value.in === 'string')
    return `${spaced(value.kind)} in ${nameOf(value.in)}${notesOn(value)}`
  return Object.entries(value)
    .filter(([, each]) => each !== false)
    .map(([key, each]) => `${TITLES.get(key) ?? nameOf(key)} ${textOf(each, nameOf)}`)
    .join(', ')
}

export function valueText(value: unknown, nameOf: NameOfId): string {
  const text = textOf(value, nameOf)
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text
}

/** "3 → 4", "added", "+ Edlin, − Braeme". */
export function changeText({ path, was, is }: FigureChange, nameOf: NameOfId): string {
  const isEntry = path.length === 2 && ['provinces', 'regents'].includes(path[0] ?? '')
  if (isEntry) return is === undefined ? 'is removed' : `is a new ${path[0]?.slice(0, -1)}`
  if (path.at(-1) === 'name') return `${valueText(was, String)} → ${valueText(is, String)}`
  const [before, after] = [was ?? [], is ?? []]
  if (!Array.isArray(before) || !Array.isArray(after) || ['at', 'shape', 'path'].includes(path.at(-1) ?? ''))
    return `${valueText(was, nameOf)} → ${valueText(is, nameOf)}`
  const signs = [
    ['+', lacking(after, before)],
    ['−', lacking(before, after)],
  ] as const
  return (
    signs.flatMap(([sign, items]) => (items.length > 0 ? `${sign} ${valueText(items, nameOf)}` : [])).join('  ') ||
    'in another sequence'
  )
}
