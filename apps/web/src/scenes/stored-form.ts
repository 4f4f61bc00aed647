import { z } from 'zod'
import type { Campaign } from '../campaign/campaign.svelte.ts'
import { plain } from '../storage/contents.ts'
import type { StoredValue } from '../storage/local.ts'

export interface StoredForm<Fields> {
  /** Each can be bound to an input. */
  readonly fields: Fields
  readonly stored: StoredValue<Fields>
}

/** The kinds of field, each with what it holds in a blank form. */
export const blank = {
  text: z.string().default(''),
  choice: z.string().optional(),
  choices: z.array(z.string()).default([]),
  figure: (initial: number | null): z.ZodType<number | null> => z.number().nullable().default(initial),
}

/** A form whose fields outlive a change of tab and a reload. */
export function storedForm<Fields extends z.ZodRawShape>(
  campaign: Campaign,
  name: string,
  shape: Fields,
): StoredForm<z.output<z.ZodObject<Fields>>> {
  const schema = z.object(shape)
  const stored = campaign.stored(name, plain(schema), schema.parse({}))
  const fields = new Proxy(schema.parse({}), {
    get: (_, key) => Reflect.get(stored.value, key),
    set(_, key, value) {
      stored.value = { ...stored.value, [key]: value }
      return true
    },
  })
  return { fields, stored }
}
