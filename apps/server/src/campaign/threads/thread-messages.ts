import type { CampaignRecord } from '@leyline/store'
import { Rejection } from '../../errors.ts'
import type { WriterCalls } from '../writing/writer.ts'

export interface ThreadSettings {
  readonly database: string
  readonly publicUrl: string | undefined
}

/** A call on one writer, which its thread opens if it has not yet. */
export interface WriterCall {
  readonly id: number
  readonly writer: number
  readonly record: CampaignRecord
  /** How far the server's clock is ahead of the system's. */
  readonly skew: number
  readonly method: keyof WriterCalls
  readonly inputs: readonly unknown[]
}

/** An error loses its own fields between threads, so they cross beside it. */
export interface ThreadError {
  readonly message: string
  readonly stack: string | undefined
  readonly code: string | undefined
  readonly isRejection: boolean
}

/** `length` is that of the log, as the writer knows it. */
export type ThreadMessage =
  | { readonly of: 'answer'; readonly id: number; readonly result: unknown; readonly length: number }
  | { readonly of: 'failure'; readonly id: number; readonly error: ThreadError }
  | { readonly of: 'commit'; readonly writer: number; readonly length: number }
  | { readonly of: 'fault'; readonly writer: number; readonly error: ThreadError }

export function flatten(thrown: unknown): ThreadError {
  const { message, stack, code } = (
    thrown instanceof Error ? thrown : new Error(String(thrown))
  ) as NodeJS.ErrnoException
  return { message, stack, code, isRejection: thrown instanceof Rejection }
}

export function revive({ message, stack, code, isRejection }: ThreadError): Error {
  return isRejection ? new Rejection(code ?? '', message) : Object.assign(new Error(message), { stack, code })
}
