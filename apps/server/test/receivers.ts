import { once } from 'node:events'
import { createServer } from 'node:http'
import { json, text } from 'node:stream/consumers'
import PostalMime from 'postal-mime'
import { SMTPServer } from 'smtp-server'
import { expect, onTestFinished } from 'vitest'

/** A webhook on loopback. It gives each of `answers` in turn, as `[status, headers]` or 'hang', and then 204. */
export async function hook(...answers) {
  const requests = []
  const server = createServer(async (request, response) => {
    const body = await json(request)
    const answer = answers.shift() ?? [204]
    requests.push({ url: request.url, headers: request.headers, body, status: answer[0] })
    if (answer !== 'hang') response.writeHead(...answer).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const notices = () => requests.filter(({ status }) => status === 204).flatMap(({ body }) => body.notices)
  return {
    address: `http://127.0.0.1:${server.address().port}/hook`,
    requests,
    notices,
    headlines: () => notices().map(({ headline }) => headline),
  }
}

/** A mail server on loopback. It refuses recipients with each of `codes` in turn, and then takes them. 250 takes one. */
export function mailbox(...codes) {
  return mailServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    onRcptTo: (_address, _session, done) => {
      const responseCode = codes.shift() ?? 250
      done(responseCode === 250 ? undefined : Object.assign(new Error('No'), { responseCode }))
    },
  })
}

/** A mail server on loopback, with these settings of `smtp-server`. */
export async function mailServer(settings) {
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
  onTestFinished(() => new Promise((closed) => smtp.close(closed)))
  const smtpUrl = `${settings.secure ? 'smtps' : 'smtp'}://127.0.0.1:${smtp.server.address().port}`
  return { mails, options: { smtpUrl, mailFrom: 'Leyline <leyline@example.org>' } }
}

/** The link in a mail that confirms its address or unsubscribes it. */
export const linkIn = ({ body }) => /http\S+\/api\/mail\/\S+/.exec(body)[0]

/** Takes the requests to confirm out of `mails`, and follows the last. `origin` stands in for the public one. */
export async function confirm(mails, origin = undefined) {
  const link = new URL(linkIn(mails.splice(0).at(-1)))
  const { status } = await fetch(new URL(link.pathname + link.search, origin ?? link), { method: 'POST' })
  expect(status).toBe(200)
}
