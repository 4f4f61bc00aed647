import { createTransport } from 'nodemailer'

export interface MailMessage {
  readonly to: string
  readonly subject: string
  readonly text: string
  /** An address at which one POST stops such mail, as RFC 8058 has it. */
  readonly unsubscribe?: string
}

/** E-mail in plain text, through the host's SMTP server. */
export class Mailer {
  readonly #transport: ReturnType<typeof createTransport>
  readonly #from: string

  constructor(url: string, from: string) {
    this.#transport = createTransport(url)
    this.#from = from
  }

  /** Rejects if the mail server refuses the message, or has not taken it by the time of the signal. */
  async send({ to, subject, text, unsubscribe }: MailMessage, signal = AbortSignal.timeout(15_000)): Promise<void> {
    const oneClick = unsubscribe && {
      // Unfolded, since some readers miss an address that starts on a line of its own.
      'List-Unsubscribe': { prepared: true, value: `<${unsubscribe}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    }
    await this.#transport.sendMail({
      from: this.#from,
      to: { name: '', address: to },
      subject,
      text,
      headers: { 'Auto-Submitted': 'auto-generated', ...oneClick },
      signal,
    })
  }
}
