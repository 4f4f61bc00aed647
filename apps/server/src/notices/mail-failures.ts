import { z } from 'zod'
import type { SendResult } from './transport.ts'
import { oneLine } from './wording.ts'

const errorSchema = z.object({
  message: z.string(),
  code: z.string().optional(),
  command: z.string().optional(),
  response: z.string().default(''),
  responseCode: z.int().optional(),
})

/** The enhanced status codes of RFC 3463 that say a mailbox does not exist, has moved or is closed. */
const NO_SUCH_MAILBOX = /^5\.(1\.(1|2|3|6|10)|2\.1)$/
/** Those that say a message is too big or malformed. */
const BAD_MESSAGE = /^5\.(2\.3|3\.4|6\.\d+)$/
/** How servers that give no such code, as Exim, refuse the sender and not the address. */
const ABOUT_THE_SENDER = /relay|sender|auth|log ?in|rcpthosts|denied|block|policy|spam|quota|limit|tls/i

function withoutAddresses(text: string): string {
  return oneLine(text.slice(0, 500)).replace(/[^\s<>]+@[^\s<>]+/g, '…')
}

/** Whom a failure to send is down to. Whatever is not plainly the address or the message is for the host to mend. */
export function failureOfMail(error: unknown): SendResult['failure'] {
  const { message, code, command, response, responseCode } = errorSchema.parse(error)
  const held = (what: string): SendResult['failure'] => ({
    remedy: 'retry',
    reason: `${what}. Your address is not at fault. The mail is kept, and the host has been told.`,
    relayError: withoutAddresses(response || message),
  })
  if (responseCode === undefined) return held(`The mail server could not be reached${code ? ` (${code})` : ''}`)

  const status = /\b[45]\.\d{1,3}\.\d{1,3}\b(?!\.\d)/.exec(withoutAddresses(response))?.[0]
  const isOfSender = ABOUT_THE_SENDER.test(withoutAddresses(response))
  if (command === 'RCPT TO') {
    if (status ? NO_SUCH_MAILBOX.test(status) : [550, 551, 553].includes(responseCode) && !isOfSender)
      return { remedy: 'halt', reason: `The mail server refused this address (${responseCode}).` }
    if (status?.endsWith('.2.2')) return { remedy: 'retry', reason: `The mailbox is full (${responseCode}).` }
  }
  if (command === 'DATA' && (status ? BAD_MESSAGE.test(status) : responseCode === 552))
    return { remedy: 'drop', reason: `The mail server refused the message (${responseCode}).` }
  return held(`The host’s mail server refused to send (${responseCode})`)
}
