import { isTable } from '../../stage/merge.ts'
import type { UncheckedFields } from '../tradition.ts'

function singular(school: unknown): unknown {
  return school === 'enchantments' ? 'enchantment' : school
}

function withSchool(thing: UncheckedFields): UncheckedFields {
  return 'school' in thing ? { ...thing, school: singular(thing.school) } : thing
}

function rewritten(table: UncheckedFields, entry: (key: string, value: unknown) => [unknown, unknown]): unknown {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => entry(key, value)))
}

/** The school of Enchantment goes by its plural too: on a spell, on a sheet and on a tome. */
export function respell(written: UncheckedFields): UncheckedFields {
  const { schools, items } = written
  return {
    ...withSchool(written),
    ...(isTable(schools) && { schools: rewritten(schools, (school, level) => [singular(school), level]) }),
    ...(isTable(items) && { items: rewritten(items, (id, item) => [id, isTable(item) ? withSchool(item) : item]) }),
  }
}
