import { createTransport } from 'nodemailer'

export interface MailMessage {
  readonly to: string
  readonly subject: string
  readonly text: string
  readonly headers?: Readonly<Record<string, string>>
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
  async send({ to, subject, text, headers }: MailMessage, signal = AbortSignal.timeout(15_000)): Promise<void> {
    await this.#transport.sendMail({
      from: this.#from,
      to: { name: '', address: to },
      subject,
      text,
      headers: { 'Auto-Submitted': 'auto-generated', ...headers },
      signal,
    })
  }
}
