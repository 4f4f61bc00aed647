import type { State } from '@leyline/campaign'
import { hasOwnName, isKnownTo, type Subject } from '@leyline/rules/story'
import type { Viewer } from '@leyline/rules/kernel'
import { getContext, setContext } from 'svelte'

export interface LinkedText {
  readonly text: string
  readonly href?: string | undefined
}

/** Cuts a text at the names in it. */
export type Linker = (text: string) => LinkedText[]

const LINKER = Symbol('linker')
const SHORTEST_NAME = 2

export function provideLinker(linker: Linker): void {
  setContext(LINKER, linker)
}

/** A saved replay has no pages, and so no linker. */
export function linkerHere(): Linker | undefined {
  return getContext(LINKER)
}

/** Everything that has a name of its own. Where two share one, a regent outranks a province, and both the rest. */
export function namedIn(state: State, viewer: Viewer): [name: string, about: Subject][] {
  return [
    ...[...state.story.pages.values()].flatMap(({ name, about }): [string, Subject][] =>
      name !== null && !hasOwnName(about) && isKnownTo(state, viewer, about) ? [[name, about]] : [],
    ),
    ...[...state.provinces.values()].map(({ id, name }): [string, Subject] => [name, { kind: 'province', in: id }]),
    ...[...state.regents.values()].map(({ id, name }): [string, Subject] => [name, { kind: 'regent', regent: id }]),
  ]
}

export function linkerOf(names: readonly (readonly [string, Subject])[], pathOf: (about: Subject) => string): Linker {
  const subjects = new Map(names.filter(([name]) => name.length >= SHORTEST_NAME))
  if (subjects.size === 0) return (text) => [{ text }]
  const escaped = [...subjects.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'u')
  return (text) =>
    text.split(anyName).flatMap((part, place) => {
      const about = place % 2 === 1 ? subjects.get(part) : undefined
      return part === '' ? [] : { text: part, href: about && pathOf(about) }
    })
}
