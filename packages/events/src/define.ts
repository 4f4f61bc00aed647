import { z } from 'zod'

type EventSchema<Type extends string, Fields extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<Type> } & Fields,
  z.core.$strict
>

/** Strict, so that a test notices any field that is stored without being declared. */
export function event<Type extends string, Fields extends z.ZodRawShape = Record<never, never>>(
  type: Type,
  description: string,
  fields?: Fields,
): EventSchema<Type, Fields> {
  return z.strictObject({ type: z.literal(type), ...fields }).meta({ id: type, description }) as EventSchema<
    Type,
    Fields
  >
}

export type DeepReadonly<T> = T extends string | number | boolean | null | undefined
  ? T
  : { readonly [K in keyof T]: unknown extends T[K] ? T[K] : DeepReadonly<T[K]> }

/** Any event of a family. What is stored is never changed, at any depth. */
export type EventOf<Family extends readonly z.ZodType[]> = DeepReadonly<z.output<Family[number]>>
