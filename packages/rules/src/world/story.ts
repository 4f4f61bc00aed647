import { OrderedMap } from 'immutable'
import type { ProvinceId, RegentId, UnitId, Viewer } from '../kernel/ids.ts'
import type { HoldingType } from './province.ts'

/** Something that has a page, and that notes can be kept on. */
export type Subject =
  | { readonly kind: 'regent' | 'domain'; readonly regent: RegentId }
  | { readonly kind: 'province'; readonly in: ProvinceId }
  | { readonly kind: 'holding'; readonly in: ProvinceId; readonly type: HoldingType; readonly regent: RegentId }
  | { readonly kind: 'unit'; readonly regent: RegentId; readonly unit: UnitId }

export interface StoryPage {
  readonly about: Subject
  /** The name given to it here. A regent or a province takes it as its own. */
  readonly name: string | null
  /** In Markdown. */
  readonly description: string
  /** A regent's arms or portrait, as a data URL. */
  readonly picture?: string | undefined
  /** Whether it is a hidden source's, and so its holder's secret. */
  readonly hidden: boolean
  /** How many times it has been written. */
  readonly revision: number
}

/** Only its author and the referee are sent it. */
export interface PrivateNote {
  readonly about: Subject
  readonly author: Viewer
  readonly text: string
  readonly revision: number
}

/** An entry in the history before the first turn. With no text, it is erased. */
export interface Annal {
  readonly number: number
  readonly year: number
  readonly season: string | null
  readonly text: string
  readonly revision: number
}

/** What the referee has made of one season's gazette. */
export interface GazetteEdits {
  readonly turn: number
  readonly headline: string
  /** In Markdown. */
  readonly lead: string
  readonly rumours: readonly string[]
  /** The sentences that are left out. */
  readonly omitted: readonly string[]
  readonly revision: number
}

/** What people have written about the world. No rule reads it, and no rewind undoes it. */
export interface Story {
  /** By `subjectKey`. */
  readonly pages: OrderedMap<string, StoryPage>
  /** By `noteKey`. */
  readonly notes: OrderedMap<string, PrivateNote>
  readonly annals: OrderedMap<number, Annal>
  /** By turn. */
  readonly gazettes: OrderedMap<number, GazetteEdits>
}

export const NO_STORY: Story = {
  pages: OrderedMap(),
  notes: OrderedMap(),
  annals: OrderedMap(),
  gazettes: OrderedMap(),
}

/** A regent or a province carries its name itself. Anything else is named by its page. */
export function hasOwnName(about: Subject): boolean {
  return about.kind === 'regent' || about.kind === 'province'
}

/** The fields that tell one subject from another, in a fixed order. */
export function subjectParts(about: Subject): string[] {
  switch (about.kind) {
    case 'regent':
    case 'domain':
      return [about.kind, about.regent]
    case 'province':
      return [about.kind, about.in]
    case 'holding':
      return [about.kind, about.in, about.type, about.regent]
    case 'unit':
      return [about.kind, about.regent, about.unit]
  }
}

export function subjectKey(about: Subject): string {
  return JSON.stringify(subjectParts(about))
}

export function noteKey(author: Viewer, about: Subject): string {
  return JSON.stringify([author, ...subjectParts(about)])
}

export function pageOn({ pages }: Story, about: Subject): StoryPage {
  return pages.get(subjectKey(about)) ?? { about, name: null, description: '', hidden: false, revision: 0 }
}

export function noteOn({ notes }: Story, author: Viewer, about: Subject): PrivateNote {
  return notes.get(noteKey(author, about)) ?? { about, author, text: '', revision: 0 }
}

export function gazetteEditsOf({ gazettes }: Story, turn: number): GazetteEdits {
  return gazettes.get(turn) ?? { turn, headline: '', lead: '', rumours: [], omitted: [], revision: 0 }
}

/** A story with lists for its tables, so that it survives JSON. */
export type PackedStory = {
  readonly [Table in keyof Story]: Story[Table] extends OrderedMap<unknown, infer Row> ? readonly Row[] : never
}

export function packStory({ pages, notes, annals, gazettes }: Story): PackedStory {
  return {
    pages: [...pages.values()],
    notes: [...notes.values()],
    annals: [...annals.values()],
    gazettes: [...gazettes.values()],
  }
}

export function unpackStory({ pages, notes, annals, gazettes }: PackedStory): Story {
  return {
    pages: OrderedMap(pages.map((page) => [subjectKey(page.about), page])),
    notes: OrderedMap(notes.map((note) => [noteKey(note.author, note.about), note])),
    annals: OrderedMap(annals.map((annal) => [annal.number, annal])),
    gazettes: OrderedMap(gazettes.map((gazette) => [gazette.turn, gazette])),
  }
}
