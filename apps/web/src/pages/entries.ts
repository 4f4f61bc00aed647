import type { State } from '@leyline/campaign'
import { REFEREE, seesAll, yearName, type Viewer } from '@leyline/rules/kernel'
import {
  annalsOf,
  hasOwnName,
  noteOn,
  pageOn,
  plainName,
  properName,
  subjectKey,
  subjectSchema,
  type Subject,
} from '@leyline/rules/story'
import { capitalised } from '@leyline/rules/words'
import { namesIn, type Province } from '@leyline/rules/world'
import { folded } from '../shell/search.ts'

export interface IndexEntry {
  /** An entry of the earlier history has no page. */
  readonly about: Subject | null
  readonly title: string
  /** What it is, where its title does not say. */
  readonly kind: string
  readonly text: string
}

export function titleOf(state: State, about: Subject): string {
  const { who, where } = namesIn(state)
  return properName(state, about) ?? capitalised(plainName(about, who, where))
}

export function kindOf(state: State, about: Subject): string {
  const { who, where } = namesIn(state)
  if (hasOwnName(about)) return about.kind
  return properName(state, about) === null ? about.kind : plainName(about, who, where)
}

export function holdingsIn({ id, holdings }: Province): Subject[] {
  return holdings.map(({ type, regent }) => ({ kind: 'holding', in: id, type, regent }))
}

/** All that has a page for this viewer, with the notes that they wrote on it, and the earlier history. */
export function indexOf(state: State, viewer: Viewer, provinces: readonly Province[]): IndexEntry[] {
  const regents = [...state.regents.values()]
  const subjects: Subject[] = [
    ...regents.map(({ id }): Subject => ({ kind: 'regent', regent: id })),
    ...provinces.map(({ id }): Subject => ({ kind: 'province', in: id })),
    ...regents.map(({ id }): Subject => ({ kind: 'domain', regent: id })),
    ...provinces.flatMap(holdingsIn),
    ...regents.flatMap(({ id, units }) => units.map((unit): Subject => ({ kind: 'unit', regent: id, unit: unit.id }))),
  ]
  const author = seesAll(viewer) ? REFEREE : viewer
  return [
    ...subjects.map((about) => ({
      about,
      title: titleOf(state, about),
      kind: kindOf(state, about),
      text: `${pageOn(state.story, about).description} ${noteOn(state.story, author, about).text}`.trim(),
    })),
    ...annalsOf(state).map(({ year, season, text }) => ({
      about: null,
      title: capitalised(`${season ?? ''} ${yearName(year, state.calendar)}`.trim()),
      kind: 'earlier history',
      text,
    })),
  ]
}

/** Finds entries that hold all the words typed. Those whose title begins with them come first, and then those whose title holds them. */
export function searcherOf(entries: readonly IndexEntry[]): (typed: string) => IndexEntry[] {
  const folds = entries.map((entry) => ({
    entry,
    title: folded(entry.title),
    whole: folded(`${entry.title} ${entry.kind} ${entry.text}`),
  }))
  return (typed) => {
    const sought = folded(typed)
    const rankOf = (title: string): number => (title.startsWith(sought) ? 0 : title.includes(sought) ? 1 : 2)
    return folds
      .filter(({ whole }) => sought.split(' ').every((word) => whole.includes(word)))
      .sort((a, b) => rankOf(a.title) - rankOf(b.title))
      .map(({ entry }) => entry)
  }
}

/** The subject whose key this is, if it is one. */
export function subjectNamed(key: string | null): Subject | undefined {
  try {
    const [kind, first, second, third] = JSON.parse(key ?? '') as unknown[]
    const about = subjectSchema.parse({
      kind,
      in: first,
      type: second,
      regent: kind === 'holding' ? third : first,
      unit: second,
    })
    return subjectKey(about) === key ? about : undefined
  } catch {
    return undefined
  }
}
