import { DOMAIN_ATTRIBUTES, REGENT_ATTRIBUTES, type Attribute, type Attributes } from '@leyline/rules/attributes'
import type { z } from 'zod'

/** A scenario gives a regent's public and secret attributes side by side. */
export const ALL_REGENT_ATTRIBUTES = { ...REGENT_ATTRIBUTES, ...DOMAIN_ATTRIBUTES }

type Written<T> = null extends T ? z.ZodOptional<z.ZodType<T, T>> : z.ZodDefault<z.ZodType<T, T>>
type AttributeSchemas<A extends Attributes> = { [K in keyof A]: Written<A[K]['default']> }

function schemaFor(attribute: Attribute): z.ZodType {
  const value: z.ZodType = attribute.schema
  // JSON Schema is told a prefault even where the value is transformed, as gold is. It is not told a default.
  const written = attribute.default === null ? value.nullish() : value.prefault(attribute.default)
  return attribute.description === undefined ? written : written.describe(attribute.description)
}

/** The keys of a scenario's province or regent that give these attributes. Any may be left out. */
export function attributeSchemas<A extends Attributes>(attributes: A): AttributeSchemas<A> {
  const schemas = Object.entries(attributes).map(([key, attribute]) => [key, schemaFor(attribute)])
  return Object.fromEntries(schemas) as AttributeSchemas<A>
}
