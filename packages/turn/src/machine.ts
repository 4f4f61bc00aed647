import type { GameEvent } from '@leyline/events'
import { PHASES, type Phase } from '@leyline/rules/kernel'
import { assign, setup } from 'xstate'
import type { Context } from './step.ts'

const MOVING = [
  'campaign-founded',
  'campaign-started',
  'phase-opened',
  'orders-closed',
  'reactions-opened',
  'reactions-closed',
  'review-opened',
  'review-closed',
  'phase-resolved',
  'options-changed',
  'rewound',
  'campaign-ended',
] as const

/** The events of the log that move the machine. All are public, so every viewer's machine is in the same place. */
export type MovingEvent = Extract<GameEvent, { type: (typeof MOVING)[number] }>

const MOVING_TYPES = new Set<string>(MOVING)

export function isMoving(event: GameEvent): event is MovingEvent {
  return MOVING_TYPES.has(event.type)
}

/** Of any other event, the machine goes by the type alone. */
export function isReadByMachine({ type }: MovingEvent): boolean {
  return ['campaign-founded', 'campaign-started', 'options-changed', 'rewound'].includes(type)
}

const machines = setup({
  types: { context: {} as Context, events: {} as MovingEvent },
  guards: {
    biddingIsDeclared: ({ context }) => context.declared,
    isReviewed: ({ context }) => context.reviewed,
    names: ({ event }, phase: Phase) => 'phase' in event && event.phase === phase,
  },
  actions: {
    countTurn: assign({ turn: ({ context }) => context.turn + 1 }),
    takeTurn: assign({ turn: ({ context, event }) => ('turn' in event ? event.turn : context.turn) }),
    takeOptions: assign(({ event }) => {
      const options = 'options' in event ? event.options : undefined
      return options ? { declared: options.bidding === 'declared', reviewed: options.review } : {}
    }),
  },
})

const toOutcome = [{ guard: 'isReviewed', target: 'drafting' }, { target: 'resolving' }] as const
const reviewing = {
  drafting: { on: { 'review-opened': 'review' } },
  review: { on: { 'review-closed': 'resolving' } },
} as const
const resolving = { on: { 'phase-resolved': 'resolved' } } as const
const resolved = { type: 'final' } as const

const maintenance = machines.createStateConfig({
  initial: 'opening',
  states: {
    opening: { on: { 'phase-opened': 'orders' } },
    orders: { on: { 'orders-closed': toOutcome } },
    ...reviewing,
    resolving,
    resolved,
  },
})

/** Under declared bidding the reaction step always runs, since to skip it would tell that there is nothing to bid on. */
const round = machines.createStateConfig({
  initial: 'opening',
  states: {
    opening: { on: { 'phase-opened': 'orders' } },
    orders: { on: { 'orders-closed': [{ guard: 'biddingIsDeclared', target: 'declaring' }, ...toOutcome] } },
    declaring: { on: { 'reactions-opened': 'reactions' } },
    reactions: { on: { 'reactions-closed': toOutcome } },
    ...reviewing,
    resolving,
    resolved,
  },
})

const dissipation = machines.createStateConfig({
  initial: 'opening',
  states: { opening: { on: { 'phase-opened': 'resolving' } }, resolving, resolved },
})

const turn = machines.createStateConfig({
  initial: 'maintenance',
  states: {
    maintenance: { ...maintenance, onDone: 'round-1' },
    'round-1': { ...round, onDone: 'round-2' },
    'round-2': { ...round, onDone: 'round-3' },
    'round-3': { ...round, onDone: 'dissipation' },
    dissipation: { ...dissipation, onDone: { target: 'maintenance', actions: 'countTurn' } },
  },
})

const toNamedPhase = PHASES.map(
  (phase) =>
    ({
      guard: { type: 'names', params: phase },
      target: `#campaign.playing.${phase}`,
      actions: ['takeTurn', 'takeOptions'],
    }) as const,
)

export const campaignMachine = machines.createMachine({
  id: 'campaign',
  context: { turn: 0, declared: false, reviewed: false },
  initial: 'founding',
  states: {
    founding: {
      on: {
        'campaign-founded': { actions: 'takeOptions' },
        'campaign-started': toNamedPhase,
      },
    },
    playing: {
      ...turn,
      on: { 'options-changed': { actions: 'takeOptions' }, rewound: toNamedPhase, 'campaign-ended': 'ended' },
    },
    ended: { type: 'final' },
  },
})
