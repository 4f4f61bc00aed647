import type { ChannelKind } from '@leyline/protocol'
import type { Transport } from './transport.ts'
import { DISCORD, PLAIN, SLACK } from './hook-formats.ts'
import { Mail } from './mail.ts'
import { Webhook } from './webhook.ts'

/** What the host decides about notices. */
export interface NoticeOptions {
  readonly smtpUrl?: string | undefined
  readonly mailFrom?: string | undefined
  readonly privateWebhooks?: 'allow' | 'refuse' | undefined
}

export type Transports = ReadonlyMap<string, Transport>

export function transportsFor({ smtpUrl, mailFrom, privateWebhooks }: NoticeOptions, now: () => number): Transports {
  const allowPrivate = privateWebhooks === 'allow'
  const transports = new Map<ChannelKind, Transport>([
    ['discord', new Webhook(DISCORD, allowPrivate, now)],
    ['slack', new Webhook(SLACK, allowPrivate, now)],
    ['webhook', new Webhook(PLAIN, allowPrivate, now)],
  ])
  return smtpUrl && mailFrom ? transports.set('email', new Mail(smtpUrl, mailFrom)) : transports
}
