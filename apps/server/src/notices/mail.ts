import type { StoredChannel } from '@leyline/store'
import { z } from 'zod'
import { Rejection } from '../errors.ts'
import { publicAddress } from '../http/addresses.ts'
import { failureOfMail } from './mail-failures.ts'
import type { Mailer } from './mailer.ts'
import type { Transport, OutgoingNotice, SendResult } from './transport.ts'
import { digest, fit, oneLine, titleOf, type Style } from './wording.ts'

export const CONFIRM_PATH = '/api/mail/confirm'
export const UNSUBSCRIBE_PATH = '/api/mail/unsubscribe'

const BODY: Style = { most: 50_000, escape: (character) => character }
const SUBJECT: Style = { ...BODY, most: 150 }

const addressSchema = z.email().max(254)

/** Anyone may be sent this, so it holds nothing that a player wrote. */
function requestToConfirm(link: string): { subject: string; text: string } {
  return {
    subject: 'Confirm your address for Leyline',
    text: `Someone asked for a campaign’s notices to be sent to this address. If that was you, confirm it here:\n\n${link}\n\nIf it was not, ignore this mail. No notices are sent until you confirm.`,
  }
}

/** Notices by e-mail. An address that is not confirmed is sent only the request to confirm it. */
export class Mail implements Transport {
  readonly paceMs = 120_000
  readonly timeoutMs = 15_000
  /** All of them go to one mail server, which limits each client's connections. */
  readonly mostAtOnce = 16
  readonly patienceMs = Infinity
  readonly #mailer: Mailer
  readonly #site: () => URL

  /** `site` is the server's address, to which the links in a mail lead. */
  constructor(mailer: Mailer, site: () => URL) {
    this.#mailer = mailer
    this.#site = site
  }

  admit(address: string): string {
    if (!addressSchema.safeParse(address).success)
      throw new Rejection('malformed', 'Give one e-mail address, such as name@example.org.')
    return address
  }

  async send(
    { address, timeZone, confirmed, secret }: StoredChannel,
    notices: readonly OutgoingNotice[],
    signal: AbortSignal,
  ): Promise<SendResult> {
    const { text: body, count } = digest(notices, timeZone, BODY)
    const last = notices[count - 1]
    if (!last) return { count }
    const linkTo = (path: string): string => publicAddress(this.#site(), `${path}?token=${secret}`)
    const unsubscribe = linkTo(UNSUBSCRIBE_PATH)
    const { subject, text } = confirmed
      ? {
          subject: fit(titleOf(last), SUBJECT) + (count > 1 ? ` (and ${count - 1} more)` : ''),
          text: `${body}\n\n-- \nSent by Leyline to the seat of ${oneLine(last.seatName)}. To stop these:\n${unsubscribe}\n`,
        }
      : requestToConfirm(linkTo(CONFIRM_PATH))
    try {
      await this.#mailer.send({ to: address, subject, text, unsubscribe }, signal)
      return { count }
    } catch (error) {
      return { count, failure: failureOfMail(error) }
    }
  }
}
