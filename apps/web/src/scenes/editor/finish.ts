import { isTable } from '@leyline/scenes'
import { flawOfFigure } from '../../forms/figures.ts'
import {
  anotherOf,
  entriesOf,
  fieldsOf,
  idFrom,
  variantOf,
  withEntry,
  type FormSchema,
  type FormValues,
} from './shapes.ts'

function finishedField(shape: FormSchema, value: unknown): unknown {
  const entry = shape.additionalProperties
  if (!entry || !isTable(value)) return shape.type === 'integer' ? (value ?? undefined) : value
  return Object.fromEntries(
    Object.entries(value).map(([id, each]) => [id, isTable(each) ? finished(entry, each) : each]),
  )
}

/** A form's values as they are saved. What stands typed under “Another” counts as added. */
export function finished(shape: FormSchema, values: FormValues): FormValues {
  const own = variantOf(shape, values)
  const asked = fieldsOf(own).map(([key, field]) => {
    const id = idFrom(String(values[anotherOf(key)] ?? ''))
    return [key, finishedField(field, withEntry(field, values[key], id))]
  })
  const known = Object.entries(values).filter(([key]) => key in (own.properties ?? {}))
  return Object.fromEntries([...known, ...asked])
}

function isFieldSound(shape: FormSchema, value: unknown, optional: boolean): boolean {
  if (shape.type === 'integer') return !flawOfFigure(value, { min: shape.minimum, max: shape.maximum, optional })
  if (shape.properties || shape.oneOf) return isTable(value) && isSound(shape, value)
  const entry = shape.additionalProperties
  return !entry || entriesOf(value).every(([, each]) => isFieldSound(entry, each, false))
}

/** Whether every number of a form, at any depth, is there and within its bounds. */
export function isSound(shape: FormSchema, values: FormValues): boolean {
  const own = variantOf(shape, values)
  return fieldsOf(own).every(([key, field]) => isFieldSound(field, values[key], !own.required?.includes(key)))
}
