import { z } from 'zod'
import { isMapping } from './maps.ts'

type Keyed<V extends z.ZodType> = z.ZodType<Record<string, z.output<V>>, Record<string, z.input<V>>>

/** The plain record that each keyed schema stands for, which is what JSON Schema can describe. */
export const PLAIN_FORMS = new WeakMap<object, z.ZodType>()

/** A map by names that a user wrote. Unlike `z.record` it keeps `__proto__`, and counts its entries before it reads them. */
export function keyed<V extends z.ZodType>(key: z.ZodType<string, string>, value: V, most: number): Keyed<V> {
  const schema = z
    .custom<Record<string, z.input<V>>>(isMapping, 'Expected a map of names')
    .refine(
      (entries) => Object.keys(entries).length <= most,
      `More than the limit of ${most.toLocaleString('en')} entries`,
    )
    .transform((entries) => new Map(Object.entries(entries)))
    .pipe(z.map(key, value))
    .transform((entries) => Object.fromEntries(entries))
  PLAIN_FORMS.set(schema, z.record(key, value).meta({ maxProperties: most }))
  return schema
}
