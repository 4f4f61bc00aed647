import { z } from 'zod'
import type { Names } from './names.ts'

/** The part of JSON Schema that the traditions' sheets and spells come to. Their forms are drawn from it. */
export interface Shape {
  readonly type?: string | readonly string[]
  readonly title?: string
  readonly default?: unknown
  readonly const?: unknown
  readonly enum?: readonly (string | number)[]
  readonly minimum?: number
  readonly maximum?: number
  readonly properties?: Readonly<Record<string, Shape>>
  readonly required?: readonly string[]
  readonly propertyNames?: Shape
  readonly additionalProperties?: Shape | false
  readonly items?: Shape
  readonly anyOf?: readonly Shape[]
  readonly oneOf?: readonly Shape[]
  /** The kind of thing that a value, or a table's key, is the id of. */
  readonly names?: 'spell' | 'province'
  readonly long?: boolean
}

export type Values = Readonly<Record<string, unknown>>

/** One field of a form, whatever its shape. */
export interface SchemaFieldProps {
  readonly label: string
  readonly shape: Shape
  readonly names: Names
  readonly value: unknown
  readonly onchange: (value: unknown) => void
}

export function shapeOf(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, { io: 'output', unrepresentable: 'any' }) as Shape
}

/** The fields that a form asks for. */
export function fieldsOf({ properties = {} }: Shape): [key: string, shape: Shape][] {
  return Object.entries(properties).filter(([, { title }]) => title !== undefined)
}

/** What a new value of this shape starts as. */
export function blankOf(shape: Shape): unknown {
  const [variant] = shape.oneOf ?? []
  if (variant) return blankOf(variant)
  if (shape.default !== undefined) return shape.default
  if (shape.const !== undefined) return shape.const
  if (shape.properties) {
    const needed = Object.entries(shape.properties).filter(
      ([key, field]) => shape.required?.includes(key) && (field.title ?? field.const),
    )
    return Object.fromEntries(needed.map(([key, field]) => [key, blankOf(field)]))
  }
  if (shape.type === 'array') return []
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
