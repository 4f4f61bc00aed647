import type { Attributes } from '../../world/attributes/values.ts'

type Some<T, K extends PropertyKey> = Pick<T, Extract<keyof T, K>> | undefined

/** Changed fields in two parts: those that a table of attributes declares, and the rest. An empty part is undefined. */
export function byAttribute<A extends Attributes, T extends object>(
  attributes: A,
  fields: T,
): [declared: Some<T, keyof A>, rest: Omit<T, keyof A> | undefined] {
  const part = (isDeclared: boolean): T | undefined => {
    const entries = Object.entries(fields).filter(([key]) => Object.hasOwn(attributes, key) === isDeclared)
    return entries.length > 0 ? (Object.fromEntries(entries) as T) : undefined
  }
  return [part(true), part(false)]
}
