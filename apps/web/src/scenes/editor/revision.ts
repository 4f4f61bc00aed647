import { isSame } from '@leyline/rules/kernel'
import { merged } from '@leyline/scenes'
import type { FormValues } from './shapes.ts'

/** Some fields as an edit found them and as it left them. The others follow the present. */
export interface FormRevision {
  readonly was: FormValues
  readonly edited: FormValues
}

export const UNREVISED: FormRevision = { was: {}, edited: {} }

function pick(values: FormValues, keys: readonly string[]): FormValues {
  return Object.fromEntries(keys.map((key) => [key, values[key]]))
}

function differing(one: FormValues, other: FormValues): string[] {
  return Object.keys({ ...one, ...other }).filter((key) => !isSame(one[key], other[key]))
}

export function revised(present: FormValues, { was, edited }: FormRevision): FormValues {
  return merged(present, was, edited)
}

/** The least revision that turns one into the other. */
export function revisionOf(present: FormValues, next: FormValues): FormRevision {
  const keys = differing(present, next)
  return { was: pick(present, keys), edited: pick(next, keys) }
}
