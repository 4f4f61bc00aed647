import { isSame, named } from '@leyline/rules/kernel'

type Table = Readonly<Record<string, unknown>>

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function isIds(value: unknown): value is readonly string[] {
  return Array.isArray(value) && value.every((id) => typeof id === 'string')
}

function mergedValue(present: unknown, was: unknown, edited: unknown): unknown {
  if (isSame(was, edited)) return present
  // An item that has been used up stays so, even if it was being edited.
  if (isTable(was) && isTable(edited)) return isTable(present) ? merged(present, was, edited) : present
  if (!isIds(present) || !isIds(was) || !isIds(edited)) return edited
  const added = edited.filter((id) => !was.includes(id) && !present.includes(id))
  return [...present.filter((id) => edited.includes(id) || !was.includes(id)), ...added]
}

/** Does to the present what an edit did to an older copy, at any depth, and leaves all else as play has made it. */
export function merged(present: Table, was: Table, edited: Table): Table {
  return Object.fromEntries(
    Object.keys({ ...present, ...edited })
      .map((key) => [key, mergedValue(named(present, key), named(was, key), named(edited, key))])
      .filter(([, value]) => value !== undefined),
  )
}
