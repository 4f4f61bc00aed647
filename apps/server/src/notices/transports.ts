import type { ChannelKind } from '@leyline/protocol'
import type { Transport } from './transport.ts'
import { DISCORD, PLAIN, SLACK } from './hook-formats.ts'
import { Mail } from './mail.ts'
import { Mailer } from './mailer.ts'
import { Webhook } from './webhook.ts'

/** What the host decides about notices. */
export interface NoticeOptions {
  readonly smtpUrl?: string | undefined
  readonly mailFrom?: string | undefined
  readonly privateWebhooks?: 'allow' | 'refuse' | undefined
}

export type Transports = ReadonlyMap<string, Transport>

export function mailerFor({ smtpUrl, mailFrom }: NoticeOptions): Mailer | undefined {
  return smtpUrl && mailFrom ? new Mailer(smtpUrl, mailFrom) : undefined
}

export function transportsFor(
  { privateWebhooks }: NoticeOptions,
  mailer: Mailer | undefined,
  site: () => URL,
  now: () => number,
): Transports {
  const allowPrivate = privateWebhooks === 'allow'
  const transports = new Map<ChannelKind, Transport>([
    ['discord', new Webhook(DISCORD, allowPrivate, now)],
    ['slack', new Webhook(SLACK, allowPrivate, now)],
    ['webhook', new Webhook(PLAIN, allowPrivate, now)],
  ])
  return mailer ? transports.set('email', new Mail(mailer, site)) : transports
}
