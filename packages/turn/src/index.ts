export { NoticeComposer, isNotable, OCCASIONS, type Notice, type Occasion } from './notices.ts'
export type { Outcome } from './drive.ts'
export { execute, found, type CommandContext } from './execute.ts'
export { advance, NEW_GAME, openStep, replay, type Game, type OpenStep } from './game.ts'
export { oust, type Ousting } from './oust.ts'
export { fork, PhaseFinder, type PastPhase } from './past.ts'
export { untimely } from './permit.ts'
export { principalOf, takesProxy } from './proxy.ts'
export { alarmAt, runClock, refundOutage } from './time.ts'
export { currentStep, type CurrentStep, type Position } from './position.ts'
export {
  fromSnapshot,
  SNAPSHOT_FORMAT,
  toSnapshot,
  withGround,
  withoutGround,
  type SnapshotGround,
  type LightSnapshot,
  type Snapshot,
} from './snapshot.ts'
