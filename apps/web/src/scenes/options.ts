import type { State } from '@leyline/campaign'
import { companyOf, nameOfCharacter, titled, type Character, type Stage } from '@leyline/scenes'

export type Option<T = string> = readonly [value: T, label: string]

export function byName(things: readonly { id: string; name: string }[]): Option[] {
  return things.map(({ id, name }) => [id, name])
}

export function byId<T extends string>(ids: readonly T[]): Option<T>[] {
  return ids.map((id) => [id, titled(id)])
}

export function places(provinces: State['provinces']): Option[] {
  return byName([...provinces.values()])
}

/** A choice made earlier, if it is still on offer. */
export function among<T>(options: readonly Option<T>[], chosen: unknown): T | undefined {
  return options.find(([value]) => value === chosen)?.[0]
}

/** Everyone whom a character can reach. */
export function company(stage: Stage, me: Character): Option[] {
  return companyOf(stage, me.id).map((id) => [id, nameOfCharacter(stage, id)])
}
