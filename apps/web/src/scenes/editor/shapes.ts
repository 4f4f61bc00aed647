import { z } from 'zod'
import type { SceneNames } from './names.ts'

/** The part of JSON Schema that the traditions' sheets and spells come to. Their forms are drawn from it. */
export interface FormSchema {
  readonly type?: string | readonly string[]
  readonly title?: string
  readonly default?: unknown
  readonly const?: unknown
  readonly enum?: readonly (string | number)[]
  readonly minimum?: number
  readonly maximum?: number
  readonly properties?: Readonly<Record<string, FormSchema>>
  readonly required?: readonly string[]
  readonly propertyNames?: FormSchema
  readonly additionalProperties?: FormSchema | false
  readonly items?: FormSchema
  readonly anyOf?: readonly FormSchema[]
  readonly oneOf?: readonly FormSchema[]
  /** The kind of thing that a value, or a table's key, is the id of. */
  readonly names?: 'spell' | 'province'
  readonly long?: boolean
}

export type FormValues = Readonly<Record<string, unknown>>

/** One field of a form, whatever its shape. */
export interface SchemaFieldProps {
  readonly label: string
  readonly shape: FormSchema
  readonly names: SceneNames
  readonly optional?: boolean
  readonly value: unknown
  /** What is typed under “Another”, and not yet added. */
  readonly another?: string
  readonly onchange: (value: unknown, another?: string) => void
}

export function shapeOf(schema: z.ZodType): FormSchema {
  return z.toJSONSchema(schema, { io: 'output', unrepresentable: 'any' }) as FormSchema
}

/** The fields that a form asks for. */
export function fieldsOf({ properties = {} }: FormSchema): [key: string, shape: FormSchema][] {
  return Object.entries(properties).filter(([, { title }]) => title !== undefined)
}

/** The key under which a form's values hold a field's `another`. */
export function anotherOf(key: string): string {
  return `another ${key}`
}

/** For a shape of several kinds, the one that these values are of. */
export function variantOf(shape: FormSchema, { kind }: FormValues): FormSchema {
  return shape.oneOf?.find(({ properties }) => properties?.kind?.const === kind) ?? shape
}

/** A table's entries, or a list's ids with no values. */
export function entriesOf(value: unknown): [id: string, entry: unknown][] {
  return Array.isArray(value) ? value.map((id) => [id, null]) : Object.entries(value ?? {})
}

export function fromEntries({ additionalProperties }: FormSchema, entries: [string, unknown][]): unknown {
  return additionalProperties ? Object.fromEntries(entries) : entries.map(([id]) => id)
}

export function withEntry(shape: FormSchema, value: unknown, id: string): unknown {
  if (id === '' || entriesOf(value).some(([other]) => other === id)) return value
  return fromEntries(shape, [...entriesOf(value), [id, blankOf(shape.additionalProperties || {})]])
}

/** What a new value of this shape starts as. */
export function blankOf(shape: FormSchema): unknown {
  const [variant] = shape.oneOf ?? []
  if (variant) return blankOf(variant)
  if (shape.default !== undefined) return shape.default
  if (shape.const !== undefined) return shape.const
  if (shape.properties) {
    const needed = Object.entries(shape.properties).filter(
      ([key, field]) => (shape.required?.includes(key) || field.type === 'boolean') && (field.title ?? field.const),
    )
    return Object.fromEntries(needed.map(([key, field]) => [key, blankOf(field)]))
  }
  if (shape.type === 'array') return []
  if (shape.type === 'boolean') return false
  return shape.type === 'integer' ? Math.max(1, shape.minimum ?? 1) : shape.enum?.[0]
}

/** "Old Tom’s staff" as "old-toms-staff". */
export function idFrom(name: string): string {
  const words =
    name
      .toLowerCase()
      .replaceAll(/['’]/g, '')
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []
  return [...words.join('-')].slice(0, 56).join('')
}

/** An id for this name that nothing has taken. */
export function freeId(name: string, isTaken: (id: string) => boolean): string {
  const stem = idFrom(name)
  let id = stem
  for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`
  return id
}
