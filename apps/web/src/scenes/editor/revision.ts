import { isSame } from '@leyline/rules/kernel'
import { merged } from '@leyline/scenes'
import type { Values } from './shapes.ts'

/** Some fields as an edit found them and as it left them. The others follow the present. */
export interface FormRevision {
  readonly was: Values
  readonly edited: Values
}

export const UNREVISED: FormRevision = { was: {}, edited: {} }

function pick(values: Values, keys: readonly string[]): Values {
  return Object.fromEntries(keys.map((key) => [key, values[key]]))
}

function differing(one: Values, other: Values): string[] {
  return Object.keys({ ...one, ...other }).filter((key) => !isSame(one[key], other[key]))
}

export function revised(present: Values, { was, edited }: FormRevision): Values {
  return merged(present, was, edited)
}

/** The least revision that turns one into the other. */
export function revisionOf(present: Values, next: Values): FormRevision {
  const keys = differing(present, next)
  return { was: pick(present, keys), edited: pick(next, keys) }
}
