import { PARTS, type Kind, type StoredKind } from './parts.ts'
import type { Stored, UpgradeStep } from './step.ts'
import { STEPS } from './steps.ts'

/** What is being read was stored by a later release than this one. */
export class NewerFormat extends Error {
  override readonly name = 'NewerFormat'

  constructor(format: number, latest: number) {
    super(
      `It was stored in format ${format} by a newer release of Leyline, and this release reads up to format ${latest}`,
    )
  }
}

function isObject(value: unknown): value is Stored {
  return typeof value === 'object' && value !== null
}

function changeAt(value: unknown, [key, ...rest]: readonly string[], change: (part: unknown) => unknown): unknown {
  if (key === undefined) return change(value)
  if (Array.isArray(value)) return key === '*' ? value.map((entry) => changeAt(entry, rest, change)) : value
  if (!isObject(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([name, part]) => [
      name,
      key === '*' || key === name ? changeAt(part, rest, change) : part,
    ]),
  )
}

function take(step: UpgradeStep, stored: StoredKind, value: unknown): unknown {
  if (!isObject(value)) return value
  const kind = (stored === 'event' ? value.type : stored) as Kind
  let whole = value
  for (const [path, inner] of Object.entries(PARTS[kind] ?? {}))
    whole = changeAt(whole, path.split('.'), (part) => take(step, inner, part)) as Stored
  return step[kind]?.(whole) ?? whole
}

/** Brings what was stored in any format up to today's. Every reader of stored things comes through here. */
export function upgrade(kind: StoredKind, format: number, value: unknown, steps = STEPS): unknown {
  if (format > steps.length + 1) throw new NewerFormat(format, steps.length + 1)
  if (!Number.isInteger(format) || format < 1) throw new Error(`There is no format ${format}`)
  return steps.slice(format - 1).reduce((older, step) => take(step, kind, older), value)
}
