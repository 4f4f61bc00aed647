import type { GameEvent } from '@leyline/events'
import type { Landmark } from '@leyline/protocol'
import { openStep, type Game } from '@leyline/turn'

// A page holds the landmarks of a whole stream, so only what is rare or small belongs among them.

/** Their places are known. */
const MARKED = [
  'campaign-started',
  'phase-opened',
  'orders-closed',
  'review-closed',
  'phase-resolved',
  'rewound',
  'scenes-struck',
  'treaty-ended',
  'treaty-unmet',
  'tribute-missed',
  'treaty-proclaimed',
  'treaty-repudiated',
] as const

/** They are known whole. Of the last two, that is so only for those that no scene's journal tells. */
const CARRIED = ['said', 'calendar-set', 'inbox-sorted', 'treaty-offered', 'sheet-changed', 'scene-witnessed'] as const

export type CarriedType = (typeof CARRIED)[number]
export type MarkedType = (typeof MARKED)[number] | CarriedType

const [IS_MARKED, IS_CARRIED] = [new Set<string>(MARKED), new Set<string>(CARRIED)]

function isCarried(event: GameEvent): boolean {
  if (event.type === 'sheet-changed') return Boolean(event.reason)
  return event.type === 'scene-witnessed' ? event.scene === null : IS_CARRIED.has(event.type)
}

/** The landmark that event `n` makes, if any. Whatever opens or closes a step makes one. */
export function landmarkOf(n: number, event: GameEvent, before: Game, after: Game): Landmark | undefined {
  const { type } = event
  const isTurning = before.position !== after.position && Boolean(openStep(before)) !== Boolean(openStep(after))
  if (!isTurning && !IS_MARKED.has(type) && !isCarried(event)) return undefined
  const { turn, phase } = after.state.now
  return {
    n,
    type,
    turn,
    phase,
    ...(openStep(after) && { open: true }),
    ...(type === 'rewound' && event.kept && { kept: true }),
    ...(isCarried(event) && { event }),
  }
}
