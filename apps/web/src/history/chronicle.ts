import { tell } from '@leyline/campaign'
import type { BattleFought, GameEvent } from '@leyline/events'
import type { HistoryEntry, IndexedHistory } from '@leyline/history'
import type { Tale } from '@leyline/rules/chronicle'
import {
  type Calendar,
  compareWhen,
  ORDER_PHASES,
  type ProvinceId,
  type RegentId,
  type Viewer,
  type When,
} from '@leyline/rules/kernel'
import { describeClauses, type Offer } from '@leyline/rules/treaties'
import { namesIn } from '@leyline/rules/world'
import type { HistoryView } from './history-view.ts'

export interface Sentence {
  readonly n: number
  readonly type: GameEvent['type']
  readonly when: When
  readonly text: string
  readonly quotation?: Tale['quotation']
  /** The treaty that it offers. */
  readonly offer?: Offer
  /** The words of a treaty that `text` leaves out. */
  readonly terms?: string
  readonly battle?: BattleFought
  /** The war move in which it happened. */
  readonly move?: number | undefined
  readonly provinces: readonly ProvinceId[]
  readonly regents: readonly RegentId[]
  /** The regents that it names, and those who ruled the provinces that it names. */
  readonly concerns: readonly Viewer[]
  readonly minor: boolean
  /** Whether a rewind has since taken it back. */
  readonly undone: boolean
}

/** A rewind takes back what was done, and leaves what was said, the ley circles, new spells, the seats and the clock. */
export function outlivesRewinds(type: GameEvent['type']): boolean {
  return (
    [
      'said',
      'page-written',
      'gazette-posted',
      'rewound',
      'campaign-forked',
      'scenes-struck',
      'ley-circle-placed',
      'spellbook-written',
    ].includes(type) || /^(seat|clock|deadline|misses)-/.test(type)
  )
}

/** Each event is put into words once for each calendar, however often the news is gathered or searched. */
const wordings = new WeakMap<Calendar | IndexedHistory, WeakMap<GameEvent, Sentence | null>>()

function treatyIn({ event, before }: HistoryEntry, { text }: Tale): Partial<Sentence> {
  // A proclamation's clauses are in its sentence already.
  if (event.type === 'treaty-proclaimed')
    return { quotation: { lead: text, markdown: event.offer.text }, terms: event.offer.text }
  if (event.type !== 'treaty-offered') return {}
  const clauses = describeClauses(event.treaty, namesIn(before))
  return { offer: event.treaty, terms: [...clauses, event.treaty.text].join(' ') }
}

function warIn(event: GameEvent): Partial<Sentence> {
  if (event.type === 'battle-fought') return { battle: event, move: event.move }
  return event.type === 'units-moved' ? { move: event.move } : {}
}

function sentenceOf(history: IndexedHistory, entry: HistoryEntry): Sentence | null {
  const { n, event, before } = entry
  const tale = tell(event, { ...before, calendar: history.calendar })
  if (!tale) return null
  const concerns = [...tale.regents, ...tale.provinces.flatMap((id) => before.provinces.get(id)?.ruler ?? [])]
  return {
    ...tale,
    ...treatyIn(entry, tale),
    ...warIn(event),
    concerns,
    n,
    type: event.type,
    when: history.gameAt(n).state.now,
    undone: false,
  }
}

export function sentencesBetween(history: IndexedHistory, from: number, to: number): Sentence[] {
  const dating = history.calendar ?? history
  const written = wordings.get(dating) ?? new WeakMap<GameEvent, Sentence | null>()
  wordings.set(dating, written)
  return history.between(from, to).flatMap((entry) => {
    const { n, event } = entry
    if (!written.has(event)) written.set(event, sentenceOf(history, entry))
    const sentence = written.get(event)
    if (!sentence) return []
    return history.stands(n, history.length) || outlivesRewinds(event.type) ? sentence : { ...sentence, undone: true }
  })
}

/** The sentence of the moment shown, if it has one. */
export function toldAt(view: HistoryView): Sentence | undefined {
  return view.recall((history) => sentencesBetween(history, view.moment, view.moment)[0])
}

/** What mattered and still stands between two moments. Messages have their own place. */
export function newsBetween(history: IndexedHistory, from: number, to: number): Sentence[] {
  return sentencesBetween(history, from, to).filter(
    ({ n, type, minor }) => !minor && type !== 'said' && type !== 'phase-opened' && history.stands(n, to),
  )
}

/** What mattered in the latest phase that had any news, and since. */
export function newsAt(history: IndexedHistory, moment: number): Sentence[] {
  const resolved = history.placesOf('phase-resolved').findLast((n) => n <= moment && history.stands(n, moment)) ?? 0
  const closings = history.placesOf('orders-closed').filter((n) => n <= resolved && history.stands(n, moment))
  for (const from of [
    ...closings.slice(-ORDER_PHASES.length).reverse(),
    ...(closings.length > 0 ? [] : [history.first ?? moment]),
  ]) {
    const news = newsBetween(history, from, moment)
    if (news.length > 0) return news
  }
  return []
}

/** The same sentences, led by the results of a viewer's orders, then what names him, then what befell his provinces. */
export function ownFirst<S extends Sentence>(sentences: readonly S[], viewer: Viewer): S[] {
  const nearness = ({ type, regents, concerns }: Sentence): number => {
    if (!regents.includes(viewer)) return concerns.includes(viewer) ? 1 : 0
    return type === 'order-resolved' || type === 'order-voided' ? 3 : 2
  }
  return sentences.toSorted((a, b) => nearness(b) - nearness(a))
}

/** A season has only so many deeds, but any number of letters. This leaves out all but the latest of those. */
export function withLatestLetters(sentences: readonly Sentence[], most: number): Sentence[] {
  const first = sentences.filter(({ type }) => type === 'said').at(-most)?.n ?? 0
  return sentences.filter(({ n, type }) => type !== 'said' || n >= first)
}

/** Sentences under the phase in which they happened. */
export function chaptersOf(sentences: readonly Sentence[]): { when: When; sentences: Sentence[] }[] {
  const chapters: { when: When; sentences: Sentence[] }[] = []
  for (const sentence of sentences) {
    const last = chapters.at(-1)
    if (last && sentence.type !== 'rewound' && compareWhen(last.when, sentence.when) === 0)
      last.sentences.push(sentence)
    else chapters.push({ when: sentence.when, sentences: [sentence] })
  }
  return chapters
}

/** The nearest moment, later (1) or earlier (−1), at which something that matters happened. */
export function nextMoment(history: IndexedHistory, moment: number, direction: 1 | -1): number | undefined {
  for (let n = moment + direction; n >= (history.first ?? 1) && n <= history.length; n += direction) {
    if (sentencesBetween(history, n, n).some(({ minor }) => !minor)) return n
  }
  return undefined
}

/** The moment to which a line leads. The newest leads to the present, which is null, and so goes on following it. */
export function momentOf(history: IndexedHistory, { n, minor }: Sentence): number | null {
  if (n <= (history.checkpoints.at(-1) ?? 0)) return n
  for (let later = n + 1; later <= history.length; later++) {
    if (sentencesBetween(history, later, later).some((sentence) => minor || !sentence.minor)) return n
  }
  return null
}
