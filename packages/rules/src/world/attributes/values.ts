import type { Attribute } from './kinds.ts'

export type Attributes = Readonly<Record<string, Attribute>>
export type AttributeValue = Attribute['default']
export type AttributeValues<A extends Attributes> = { readonly [K in keyof A]: A[K]['default'] }
/** As a scenario or a table gives them: any may be left out. */
export type SomeAttributeValues<A extends Attributes> = { -readonly [K in keyof A]?: A[K]['default'] }
/** The keys of the attributes of one kind. */
export type KeyOfKind<A extends Attributes, Kind extends Attribute['kind']> = {
  [K in keyof A & string]: A[K]['kind'] extends Kind ? K : never
}[keyof A & string]

export function attributeEntries<A extends Attributes>(attributes: A): [key: keyof A & string, attribute: Attribute][] {
  return Object.entries(attributes)
}

export function keysOfKind<A extends Attributes, Kind extends Attribute['kind']>(
  attributes: A,
  kind: Kind,
): KeyOfKind<A, Kind>[] {
  return Object.keys(attributes).filter((key) => attributes[key]?.kind === kind) as KeyOfKind<A, Kind>[]
}

/** For a screen that lays some attributes out by hand, and lists the rest. */
export function attributesExcept<A extends Attributes, K extends keyof A & string>(
  attributes: A,
  ...keys: readonly K[]
): Omit<A, K> {
  const left = new Set<string>(keys)
  return Object.fromEntries(Object.entries(attributes).filter(([key]) => !left.has(key))) as Omit<A, K>
}

/** The values that `valueOf` gives, leaving out any that is undefined. It answers for each being of the right kind. */
export function mapAttributes<A extends Attributes>(
  attributes: A,
  valueOf: (key: keyof A & string, attribute: Attribute) => AttributeValue | undefined,
): SomeAttributeValues<A> {
  const values: Record<string, AttributeValue> = {}
  for (const [key, attribute] of attributeEntries(attributes)) {
    const value = valueOf(key, attribute)
    if (value !== undefined) values[key] = value
  }
  return values
}

/** The owner's attributes and nothing else, with the default for any that it lacks. */
export function attributesOf<A extends Attributes>(
  attributes: A,
  owner: NoInfer<SomeAttributeValues<A>>,
): AttributeValues<A> {
  return mapAttributes(attributes, (key, attribute) => owner[key] ?? attribute.default) as AttributeValues<A>
}

/** Whether a value is none, no, 0 or empty. */
export function isBlank(value: AttributeValue | undefined): boolean {
  return !value || (typeof value === 'object' && Object.keys(value).length === 0)
}

/** The same, without those that go without saying: the blank, where that is the default. */
export function notableAttributesOf<A extends Attributes>(
  attributes: A,
  owner: NoInfer<SomeAttributeValues<A>>,
): SomeAttributeValues<A> {
  return mapAttributes(attributes, (key, attribute) =>
    isBlank(owner[key]) && isBlank(attribute.default) ? undefined : owner[key],
  )
}
