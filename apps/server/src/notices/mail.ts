import type { StoredChannel } from '@leyline/store'
import { z } from 'zod'
import { Rejection } from '../errors.ts'
import type { Mailer } from './mailer.ts'
import type { Transport, OutgoingNotice, SendResult } from './transport.ts'
import { digest, fit, oneLine, titleOf, type Style } from './wording.ts'

const BODY: Style = { most: 50_000, escape: (character) => character }
const SUBJECT: Style = { ...BODY, most: 150 }

const addressSchema = z.email().max(254)
const refusalSchema = z.object({ responseCode: z.int(), command: z.string().optional() })

/** A lasting refusal of the host's own password or sender is tried again, since they can mend it. */
function failureOf({ responseCode, command }: z.output<typeof refusalSchema>): SendResult['failure'] {
  if (responseCode >= 500 && command === 'RCPT TO')
    return { remedy: 'halt', reason: `The mail server refused this address (${responseCode}).` }
  const remedy = responseCode >= 500 && command === 'DATA' ? 'drop' : 'retry'
  return { remedy, reason: `The mail server refused the message (${responseCode}).` }
}

/** E-mail in plain text, through the host's SMTP server. */
export class Mail implements Transport {
  readonly paceMs = 120_000
  readonly #mailer: Mailer

  constructor(mailer: Mailer) {
    this.#mailer = mailer
  }

  admit(address: string): string {
    if (!addressSchema.safeParse(address).success)
      throw new Rejection('malformed', 'Give one e-mail address, such as name@example.org.')
    return address
  }

  async send(
    { address, timeZone }: StoredChannel,
    notices: readonly OutgoingNotice[],
    signal: AbortSignal,
  ): Promise<SendResult> {
    const { text, count } = digest(notices, timeZone, BODY)
    const last = notices[count - 1]
    if (!last) return { count }
    try {
      await this.#mailer.send(
        {
          to: address,
          subject: fit(titleOf(last), SUBJECT) + (count > 1 ? ` (and ${count - 1} more)` : ''),
          text: `${text}\n\n-- \nSent by Leyline to the seat of ${oneLine(last.seatName)}. Its Notices tab can stop these.\n`,
        },
        signal,
      )
      return { count }
    } catch (error) {
      const { data: refusal } = refusalSchema.safeParse(error)
      if (!refusal) throw error
      return { count, failure: failureOf(refusal) }
    }
  }
}
