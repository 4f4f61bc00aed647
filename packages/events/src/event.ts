import { z } from 'zod'
import { event } from './define.ts'
import { amendmentEvents, type AmendmentEvent } from './families/amendments.ts'
import { clockEvents, type ClockEvent } from './families/clock.ts'
import { deskEvents, type DeskEvent } from './families/desk.ts'
import { effectEvents, type EffectEvent } from './families/effects.ts'
import { handEvents, type HandEvent } from './families/hand.ts'
import { intrigueEvents, type IntrigueEvent } from './families/intrigue.ts'
import { landEvents, type LandEvent } from './families/land.ts'
import { leyEvents, type LeyEvent } from './families/ley.ts'
import { orderEvents, type OrderEvent } from './families/orders.ts'
import { regentEvents, type RegentEvent } from './families/regents.ts'
import { rulingEvents, type RulingEvent } from './families/rulings.ts'
import { sceneEvents, type SceneEvent } from './families/scenes.ts'
import { storyEvents, type StoryEvent } from './families/story.ts'
import { treasuryEvents, type TreasuryEvent } from './families/treasury.ts'
import { treatyEvents, type TreatyEvent } from './families/treaties.ts'
import { turnEvents, type TurnEvent } from './families/turn.ts'
import { warEvents, type WarEvent } from './families/war.ts'
import { audience, type regentId } from './records/basics.ts'

/** The one event that holds others, and so is typed by hand. */
export interface OutcomeDrafted {
  readonly type: 'outcome-drafted'
  readonly draft: readonly Entry[]
  readonly problem: string | null
}

/** An event of the domain game. */
export type WorldEvent =
  | TurnEvent
  | OrderEvent
  | LandEvent
  | RegentEvent
  | TreasuryEvent
  | LeyEvent
  | IntrigueEvent
  | WarEvent
  | EffectEvent
  | TreatyEvent
  | HandEvent
  | RulingEvent
  | AmendmentEvent
  | ClockEvent
  | DeskEvent
  | StoryEvent
  | OutcomeDrafted

export type GameEvent = WorldEvent | SceneEvent

/** Everyone, or these seats. The referee is in every audience, so `[]` is the referee alone. */
export type Audience = 'all' | readonly z.output<typeof regentId>[]

/** One line of the log. */
export interface Entry {
  readonly audience: Audience
  readonly event: GameEvent
}

const outcomeDrafted = event('outcome-drafted', 'What publishing the phase would store, for the referee alone', {
  draft: z.array(z.strictObject({ audience, event: z.lazy(() => eventSchema) })),
  problem: z.string().nullable().describe('Why it cannot be published as it stands'),
})

const SCHEMAS = [
  outcomeDrafted,
  ...turnEvents,
  ...orderEvents,
  ...landEvents,
  ...regentEvents,
  ...treasuryEvents,
  ...leyEvents,
  ...intrigueEvents,
  ...warEvents,
  ...effectEvents,
  ...treatyEvents,
  ...handEvents,
  ...rulingEvents,
  ...amendmentEvents,
  ...clockEvents,
  ...deskEvents,
  ...storyEvents,
  ...sceneEvents,
] as const

/** Any event, in today's format. */
export const eventSchema: z.ZodType<GameEvent> = z.discriminatedUnion('type', SCHEMAS).meta({ id: 'Event' })

export const EVENT_TYPES: readonly GameEvent['type'][] = SCHEMAS.map(({ shape }) => shape.type.value)
