import { once } from 'node:events'
import { createServer } from 'node:http'
import { json, text } from 'node:stream/consumers'
import { SMTPServer } from 'smtp-server'
import { onTestFinished } from 'vitest'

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

/** A mail server on loopback. It refuses recipients with each of `codes` in turn, and then takes them. */
export function mailbox(...codes) {
  return mailServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    onRcptTo: (_address, _session, done) =>
      done(codes.length > 0 ? Object.assign(new Error('No'), { responseCode: codes.shift() }) : undefined),
  })
}

/** A mail server on loopback, with these settings of `smtp-server`. */
export async function mailServer(settings) {
  const mails = []
  const smtp = new SMTPServer({
    ...settings,
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      const [head, ...body] = (await text(stream)).split('\r\n\r\n')
      mails.push({ to: envelope.rcptTo.map(({ address }) => address), head, body: body.join('\n\n') })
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
