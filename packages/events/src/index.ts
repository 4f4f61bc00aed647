export type { DeepReadonly } from './define.ts'
export {
  EVENT_TYPES,
  eventSchema,
  type Audience,
  type Entry,
  type GameEvent,
  type OutcomeDrafted,
  type WorldEvent,
} from './event.ts'
export type { AmendmentEvent } from './families/amendments.ts'
export type { ClockEvent } from './families/clock.ts'
export type { DeskEvent } from './families/desk.ts'
export type { EffectEvent } from './families/effects.ts'
export type { HandEvent } from './families/hand.ts'
export type { IntrigueEvent } from './families/intrigue.ts'
export type { LandEvent } from './families/land.ts'
export type { LeyEvent } from './families/ley.ts'
export type { OrderEvent } from './families/orders.ts'
export type { RegentEvent } from './families/regents.ts'
export type { RulingEvent } from './families/rulings.ts'
export type { SceneEvent } from './families/scenes.ts'
export type { StoryEvent } from './families/story.ts'
export type { TreasuryEvent } from './families/treasury.ts'
export type { TreatyEvent } from './families/treaties.ts'
export type { TurnEvent } from './families/turn.ts'
export type { BattleFought, BattleSide, WarEvent } from './families/war.ts'
export type { StoredKind } from './parts.ts'
export * as records from './records/index.ts'
export type { UpgradeStep } from './step.ts'
export { EVENT_FORMAT } from './steps.ts'
export { NewerFormat, upgrade } from './upgrade.ts'
