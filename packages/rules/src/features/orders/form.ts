import { z } from 'zod'
import { forbid, refuse, type Refusal } from '../../kernel/refusal.ts'
import { listed } from '../../kernel/words.ts'
import type { Draft } from '../../world/order.ts'
import type { Sight } from '../../world/sight.ts'
import type { Fields } from './fields.ts'

const schemas = new WeakMap<Fields, z.ZodType<Draft>>()

function schemaOfFields(fields: Fields): z.ZodType<Draft> {
  const schema =
    schemas.get(fields) ??
    z.strictObject(Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.schema])))
  schemas.set(fields, schema)
  return schema
}

function explainIssue(issue: z.core.$ZodIssue, fields: Fields, written: Draft): string {
  if (issue.code === 'unrecognized_keys') {
    return `It has no field called ${listed(issue.keys.slice(0, 3))}. Its fields are: ${Object.keys(fields).join(', ') || 'none'}.`
  }
  const key = String(issue.path[0])
  const label = `${fields[key]?.label ?? key} (${issue.path.join('.')})`
  return written[key] === undefined ? `${label} is missing.` : `${label}: ${issue.message}.`
}

/** Checks the form of an order or a ruling: that it has the right fields, and that they name things which exist. */
export function readFields(
  sight: Sight,
  { title, fields }: { title: string; fields: Fields },
  written: Draft,
): { values: Draft } | Refusal {
  const { data: values, error } = schemaOfFields(fields).safeParse(written)
  if (error) {
    const problems = error.issues.slice(0, 3).map((issue) => explainIssue(issue, fields, written))
    return refuse('malformed', `${title}: ${problems.join(' ')}`)
  }
  const flaw = Object.entries(fields)
    .map(([key, field]) => field.flaw(sight, values[key]))
    .find((found) => found !== undefined)
  return flaw === undefined ? { values } : forbid(flaw)
}
