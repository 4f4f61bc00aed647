import type { Effect } from '../../world/homebrew/effect.ts'
import { effectsSchema } from '../../world/homebrew/effect-schema.ts'
import { field, type Field } from '../orders/fields.ts'

/** A list of effects, for a ruling. `mistakesInEffects` says whether the things that they name exist. */
export function effectsField(label: string): Field<readonly Effect[]> {
  return field<readonly Effect[]>('effects', label, effectsSchema.min(1))
}
