import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import PostalMime from 'postal-mime'
import { SMTPServer } from 'smtp-server'

/** A mail server on loopback, with these settings of `smtp-server`. */
export async function startMailServer(settings) {
  const mails = []
  const smtp = new SMTPServer({
    ...settings,
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      const raw = await text(stream)
      const { subject, text: body } = await PostalMime.parse(raw)
      mails.push({ to: envelope.rcptTo.map(({ address }) => address), head: raw.split('\r\n\r\n')[0], subject, body })
      done()
    },
  })
  // A client that distrusts the certificate hangs up, which is an error to the server.
  smtp.on('error', () => {})
  await once(smtp.listen(0, '127.0.0.1'), 'listening')
  const close = () => new Promise((closed) => smtp.close(closed))
  const smtpUrl = `${settings.secure ? 'smtps' : 'smtp'}://127.0.0.1:${smtp.server.address().port}`
  return { mails, close, options: { smtpUrl, mailFrom: 'Leyline <leyline@example.org>' } }
}

/** The link in a mail that confirms its address or unsubscribes it. */
export const linkIn = ({ body }) => /http\S+\/api\/mail\/\S+/.exec(body)[0]
