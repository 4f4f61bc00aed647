import type { Founded } from '@leyline/protocol'
import type { Viewer, When } from '@leyline/rules/kernel'
import type { FoundingRequest } from '@leyline/store'
import type { CommandResult, Submission } from '../batch.ts'

/** What a writer does for its campaign. All that goes in or comes out is plain data, so it may be in another thread. */
export interface WriterCalls {
  /** Never rejects. An accepted command is on disk, and in the replica, by the time that this resolves. */
  submit(submission: Submission): Promise<CommandResult>
  /** Resolves once the replica holds the first `seq` events of the log, whichever server stored them. */
  catchUp(seq: number): Promise<void>
  /** Resolves once any deadline that is due has passed. */
  checkClock(): Promise<void>
  /** Undefined if that phase was never played. */
  fork(when: When, name: string, at: number, request?: FoundingRequest): Promise<Founded | undefined>
  /** Resolves once a viewer has all the checkpoints that are due, or that has failed. */
  leaveCheckpoints(viewer: Viewer): Promise<void>
  /** Resolves when every command is answered and every bot has moved. */
  settled(): Promise<void>
  /** Answers the commands already taken, and takes no more. */
  close(): Promise<void>
}

/** Does all of a campaign's deciding and storing, and keeps its replica up to date. */
export interface Writer extends WriterCalls {
  readonly isBusy: boolean
  /** Lets go of whatever it has outside this thread's heap. */
  release(): void
}
