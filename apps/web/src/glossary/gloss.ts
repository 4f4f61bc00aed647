import type { Linker } from '../pages/links.ts'
import { TERMS, type Definition, type TermId } from './terms.ts'

export interface Piece {
  readonly text: string
  readonly term?: TermId | Definition | undefined
  /** Where it leads, if it is a name. */
  readonly href?: string | undefined
}

const IDS = Object.keys(TERMS) as TermId[]
const ANY_TERM = new RegExp(`\\b(?:${IDS.map((id) => `(${TERMS[id].written})`).join('|')})\\b`, 'gi')

/** A text in pieces, with the first use of each term marked. The terms are added to those already `met`. */
export function gloss(text: string, met = new Set<TermId>()): Piece[] {
  const pieces: Piece[] = []
  let read = 0
  for (const match of text.matchAll(ANY_TERM)) {
    const term = IDS[match.indexOf(match[0], 1) - 1]
    if (term === undefined || met.has(term)) continue
    met.add(term)
    pieces.push({ text: text.slice(read, match.index) }, { text: match[0], term })
    read = match.index + match[0].length
  }
  return [...pieces, { text: text.slice(read) }]
}

/** Texts that are read together, so that each term is marked once among them all. */
export function glossAll(texts: readonly string[], linker: Linker = (text) => [{ text }]): Piece[][] {
  const met = new Set<TermId>()
  return texts.map((text) => linker(text).flatMap((stretch) => (stretch.href ? stretch : gloss(stretch.text, met))))
}
