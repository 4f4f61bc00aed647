import type { ChannelFault, StoredChannel } from '@leyline/store'
import type { Notice } from '@leyline/turn'

/** A notice as the outbox keeps it: complete, so that sending it reads nothing of the campaign. */
export interface StoredNotice extends Omit<Notice, 'occasion'> {
  readonly occasion: Notice['occasion'] | 'test'
  readonly campaignName: string
  readonly seatName: string
  /** The seat's page, which only a browser that holds the seat can open. */
  readonly url: string | null
}

export interface OutgoingNotice extends StoredNotice {
  readonly id: string
  readonly at: number
}

export interface SendResult {
  /** How many of the notices, from the first, went into the message. */
  readonly count: number
  /** The `remedy` is to try again, to give up these notices, or to give up the channel. */
  readonly failure?: ChannelFault & { readonly remedy: 'retry' | 'drop' | 'halt' }
  /** How long the other end asked to be left alone. */
  readonly waitMs?: number
}

/** One kind of channel. */
export interface Transport {
  /** The least time between two messages by one channel. Notices that gather meanwhile go together. */
  readonly paceMs: number
  /** How long the other end has to answer. */
  readonly timeoutMs: number
  /** How many messages may be on their way, over all channels. */
  readonly mostAtOnce: number
  /** How long one of those keeps its place while another message waits for it. */
  readonly patienceMs: number
  /** Gives the address as it should be stored, or throws a `Rejection`. */
  admit(address: string): string
  /** Sends one message. It rejects if the other end gave no answer. */
  send(channel: StoredChannel, notices: readonly OutgoingNotice[], signal: AbortSignal): Promise<SendResult>
}
