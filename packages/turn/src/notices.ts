import { EMPTY_STATE, tell, type State } from '@leyline/campaign'
import type { Audience, Entry, GameEvent } from '@leyline/events'
import { describeProxy } from '@leyline/rules/hand'
import { dateName, maySee, REFEREE, type Viewer } from '@leyline/rules/kernel'
import { savedFor } from '@leyline/rules/orders'
import { capitalised } from '@leyline/rules/words'
import { livingRegents } from '@leyline/rules/world'
import { openStep, type Game, type OpenStep } from './game.ts'
import { isOfferEvent, OFFER_EVENTS, offerNews } from './offer-news.ts'

export const OCCASIONS = ['opening', 'deadline', 'result', 'letter', 'chat'] as const
export type Occasion = (typeof OCCASIONS)[number]

/** Something that one seat should hear of. All of it is plain text. */
export interface Notice {
  readonly occasion: Occasion
  readonly headline: string
  readonly lines: readonly string[]
  /** The deadline that it speaks of, in milliseconds since 1970. */
  readonly deadline: number | null
}

type Kinds = ReadonlySet<GameEvent['type']>

const OPENINGS: Kinds = new Set(['phase-opened', 'reactions-opened', 'review-opened'])
const NOTABLE: Kinds = new Set([
  ...OPENINGS,
  'deadline-neared',
  'clock-paused',
  'seat-changed',
  'phase-resolved',
  'ruling-explained',
  'matter-settled',
  'rewound',
  'campaign-ended',
  'said',
  ...OFFER_EVENTS,
  'referee-acted',
  'orders-spoiled',
] as const)
/** What a result recounts. Each can be told from itself, names and the calendar, so its wording holds no other secret. */
const OUTCOMES: Kinds = new Set([
  'order-resolved',
  'order-voided',
  'bid-fired',
  'holding-lost',
  'war-declared',
  'peace-made',
  'battle-fought',
  'line-sundered',
  'line-deactivated',
  'line-lost',
  'ward-tripped',
  'spy-caught',
  'trouble-arose',
  'regent-died',
  'treaty-concluded',
  'treaty-ended',
  'tribute-missed',
])
const MOST_OUTCOMES = 12

/** Whether an entry can be the occasion of a notice. */
export function isNotable({ event }: Entry): boolean {
  return NOTABLE.has(event.type)
}

function notice(occasion: Occasion, headline: string, lines: string[] = [], deadline: number | null = null): Notice {
  return { occasion, headline: capitalised(headline), lines, deadline }
}

/** The notices that follow from a run of entries. Of `after`, it reads what is public and the viewer's own orders. */
export class NoticeComposer {
  readonly #state: State
  readonly #step: OpenStep | null
  readonly #notable: readonly Entry[]
  readonly #outcomes: readonly { audience: Audience; text: string; regents: readonly Viewer[] }[]

  constructor(entries: readonly Entry[], after: Game) {
    const { regents, provinces, calendar } = after.state
    const names = { ...EMPTY_STATE, regents, provinces, calendar }
    this.#state = after.state
    this.#step = openStep(after)
    this.#notable = entries.filter(isNotable)
    this.#outcomes = entries.flatMap(({ audience, event }) => {
      const tale = OUTCOMES.has(event.type) ? tell(event, names) : null
      return tale ? [{ audience, ...tale }] : []
    })
  }

  for(viewer: Viewer): Notice[] {
    return this.withCausesFor(viewer).map(({ notice }) => notice)
  }

  /** Each notice, with the one event that it tells of, if it tells of just one. */
  withCausesFor(viewer: Viewer): { readonly notice: Notice; readonly cause?: GameEvent }[] {
    const events = this.#notable.filter(({ audience }) => maySee(viewer, audience)).map(({ event }) => event)
    const isDeserted = events.some((event) => event.type === 'clock-paused' && event.deserted)
    return [
      ...events.map((cause) => ({ notice: this.#noticeOf(viewer, cause), cause })),
      { notice: this.#result(viewer, events) },
      { notice: events.some(({ type }) => OPENINGS.has(type)) ? this.#opening(viewer) : null },
      { notice: isDeserted ? this.#desertion(viewer) : null },
      { notice: events.some(({ type }) => type === 'deadline-neared') ? this.#reminder(viewer) : null },
    ].flatMap(({ notice, ...rest }) => (notice ? [{ notice, ...rest }] : []))
  }

  #noticeOf(viewer: Viewer, event: GameEvent): Notice | null {
    if (event.type === 'said' && event.from !== viewer && (event.to === 'all' || event.to.includes(viewer))) {
      const [writer, subject] = [this.#nameOf(event.from), event.subject ? `: ${event.subject}` : '']
      if (event.ooc) return notice('chat', `${writer}, out of character${subject}`, [event.text])
      const what = event.to === 'all' ? 'proclamation' : 'letter'
      return notice('letter', `a ${what} from ${writer}${subject}`, [event.text])
    }
    if (isOfferEvent(event)) {
      const headline = offerNews(event, viewer, (seat) => this.#nameOf(seat))
      return headline === null ? null : notice('letter', headline, [event.treaty.title])
    }
    if (event.type === 'seat-changed' && event.regent === viewer && event.bot !== null)
      return notice('deadline', 'a bot now minds your realm', ['Send orders to take it back.'])
    if (event.type === 'referee-acted' && event.regent === viewer)
      return notice('result', `the referee ${describeProxy(event, this.#state.calendar)} in your name`)
    if (event.type === 'orders-spoiled' && event.regent === viewer) {
      const lines = event.orders.map(({ deed, reason }) => `To ${deed}: ${reason}`)
      return notice('result', `an amendment spoils your orders for ${dateName(event, this.#state.calendar)}`, lines)
    }
    if (event.type === 'ruling-explained' && viewer !== REFEREE)
      return notice('result', 'a word from the referee', [event.text])
    if (event.type === 'matter-settled' && event.regent === viewer)
      return notice('result', 'an answer from the referee', [event.text])
    if (event.type === 'rewound')
      return notice(
        'result',
        `the campaign is rewound to ${dateName(event, this.#state.calendar)}`,
        event.reason ? [event.reason] : [],
      )
    return event.type === 'campaign-ended' ? notice('result', 'the campaign has ended') : null
  }

  /** Phases that resolve together are told together. */
  #result(viewer: Viewer, events: readonly GameEvent[]): Notice | null {
    const resolved = events.filter((event) => event.type === 'phase-resolved')
    const last = resolved.findLast(({ phase }) => phase !== 'dissipation')
    if (!last) return null
    const told = this.#outcomes
      .filter(({ audience, regents }) => maySee(viewer, audience) && regents.includes(viewer))
      .map(({ text }) => text)
    const more = told.length > MOST_OUTCOMES ? [`There are ${told.length - MOST_OUTCOMES} more in your report.`] : []
    return notice('result', `${dateName(last, this.#state.calendar)} is resolved`, [
      ...told.slice(0, MOST_OUTCOMES),
      ...more,
    ])
  }

  /** Only a step that stays open, since one that has closed again, or is about to, asks nothing of anyone. */
  #opening(viewer: Viewer): Notice | null {
    const step = this.#step
    if (!step || this.#state.regents.get(viewer)?.dead) return null
    if (step.step === 'review')
      return viewer === REFEREE ? notice('opening', `${dateName(step, this.#state.calendar)} awaits your review`) : null
    if (this.#isClosing) return null
    return notice('opening', `${dateName(step, this.#state.calendar)} is open for ${step.step}`, [], this.#deadline)
  }

  /** Whether the step waits only for the bots to move: every player is ready, or its season's deadline has passed. */
  get #isClosing(): boolean {
    const { clock, waiting } = this.#state
    const players = livingRegents(this.#state).filter(({ bot }) => bot === null)
    return (
      (clock.passed && clock.pausedAt === null) || (players.length > 0 && !players.some(({ id }) => waiting.has(id)))
    )
  }

  #desertion(viewer: Viewer): Notice {
    const until = viewer === REFEREE ? 'you resume it, or a player is back' : 'a player is back'
    return notice('deadline', 'the clock is paused: every player is absent', [`It runs again when ${until}.`])
  }

  #reminder(viewer: Viewer): Notice | null {
    const [step, domain] = [this.#step, this.#state.domains.get(viewer)]
    if (!step || !domain || step.step === 'review' || !this.#state.waiting.has(viewer)) return null
    const sent = step.step === 'orders' ? (savedFor(domain, step)?.orders ?? []) : domain.phase.bids
    if (sent.length > 0) return null
    const line = `You have sent no ${step.step} for ${dateName(step, this.#state.calendar)}.`
    return notice('deadline', 'the deadline is near', [line], this.#deadline)
  }

  get #deadline(): number | null {
    const { deadline, pausedAt, passed } = this.#state.clock
    return deadline && pausedAt === null && !passed ? deadline.at : null
  }

  #nameOf(viewer: Viewer): string {
    return this.#state.regents.get(viewer)?.name ?? `the ${viewer}`
  }
}
