import { topicOf } from '@leyline/campaign'
import { STEP_EVENTS, type IndexedHistory } from '@leyline/history'
import { dateName, type When } from '@leyline/rules/kernel'
import { capitalised, counted } from '@leyline/rules/words'
import { openStep } from '@leyline/turn'
import { outlivesRewinds, sentencesBetween, type Sentence } from '../history/chronicle.ts'
import { describeRuling } from './describe-ruling.ts'

/** Things of one kind, under a heading that counts them. */
export interface CountedGroup {
  readonly heading: string
  readonly lines: readonly string[]
}

export interface RewindForecast {
  readonly undone: readonly CountedGroup[]
  /** What was ruled and signed while the phase was open. Only a whole rewind undoes it. */
  readonly ofThePhase: readonly CountedGroup[]
}

const HEADINGS = {
  phase: (count) => `${counted(count, 'phase')} played`,
  ruling: (count) => `${counted(count, 'change')} by ruling`,
  houseRule: (count) => `${counted(count, 'change')} to the house rules`,
  treaty: (count) => `${counted(count, 'step')} in offers and treaties`,
  death: (count) => counted(count, 'death'),
  scene: (count) => `${counted(count, 'moment')} in scenes`,
  news: (count) => `${counted(count, 'other piece')} of news`,
  review: (count) => `${counted(count, 'unpublished change')} in this review`,
} satisfies Record<string, (count: number) => string>

type Line = readonly [kind: keyof typeof HEADINGS, text: string]

function tallied(lines: readonly Line[]): CountedGroup[] {
  return Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const own = lines.filter(([each]) => each === kind).map(([, text]) => text)
    return own.length > 0 ? { heading: heading(own.length), lines: own } : []
  })
}

function kindOf(history: IndexedHistory, { n, type, minor }: Sentence): Line[0] | undefined {
  if (outlivesRewinds(type) || STEP_EVENTS.has(type) || type === 'ruling-explained') return undefined
  if (topicOf(type) === 'Scenes') return 'scene'
  if (type === 'ruleset-changed') return 'houseRule'
  if (type.startsWith('treaty-')) return 'treaty'
  if (type === 'regent-died') return 'death'
  // While a step waits for people, only the referee changes the world.
  if (openStep(history.gameAt(n))) return 'ruling'
  return minor ? undefined : 'news'
}

/** The referee's changes to the review that is open at a moment. */
function amendmentsAt(history: IndexedHistory, moment: number): string[] {
  const { state } = history.gameAt(moment)
  const { overrides, rulings } = state.review.amendments
  return [
    ...overrides.map(({ regent, place, result }) => `${state.regents.get(regent)?.name}’s order ${place}: ${result}`),
    ...rulings.map((ruling) => Object.values(describeRuling(ruling, state)).join('. ')),
  ]
}

function linesOf(history: IndexedHistory, from: number, counts: (n: number) => boolean): Line[] {
  const { length } = history
  const isListed = (n: number): boolean => n >= from && counts(n) && history.stands(n, length)
  const phases = history
    .placesOf('phase-resolved')
    .filter(isListed)
    .map((n) => history.dateAt(n))
  const reviews = history.placesOf('review-closed').filter(isListed)
  const sentences = sentencesBetween(history, from, length).filter(({ n }) => isListed(n))
  return [
    ...phases.flatMap((date): Line[] =>
      date.phase === 'dissipation' ? [] : [['phase', capitalised(dateName(date, history.calendar))]],
    ),
    ...sentences.flatMap((sentence): Line[] => {
      const kind = kindOf(history, sentence)
      return kind ? [[kind, sentence.text]] : []
    }),
    ...reviews.flatMap((n) => amendmentsAt(history, n).map((text): Line => ['ruling', text])),
  ]
}

/** What a rewind would take back, from the referee's history. */
export function forecastRewind(
  history: IndexedHistory,
  to: When,
  options: { readonly whole: boolean; readonly scenes: boolean },
): RewindForecast {
  const { length } = history
  const asked = history.undoingTo(to, options)
  const [usual, whole] = [history.undoingTo(to, { ...options, whole: false }), { ...asked, from: asked.opened }]
  const { narratives } = history.gameAt(length).state.review.amendments
  const unpublished = [...amendmentsAt(history, length), ...narratives.map(({ text }) => `“${text}”`)]
  return {
    undone: tallied([
      ...linesOf(history, asked.opened, (n) => history.isUndoneBy(asked, n)),
      ...unpublished.map((text): Line => ['review', text]),
    ]),
    ofThePhase: tallied(
      linesOf(history, asked.opened, (n) => history.isUndoneBy(whole, n) && !history.isUndoneBy(usual, n)),
    ),
  }
}
