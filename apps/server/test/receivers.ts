import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished } from 'vitest'
import { linkIn, startMailServer } from './mail-server.ts'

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

/** A mail server that is closed when the test ends. */
export async function mailServer(settings) {
  const server = await startMailServer(settings)
  onTestFinished(server.close)
  return server
}

/** Takes the requests to confirm out of `mails`, and follows the last. `origin` stands in for the public one. */
export async function confirm(mails, origin = undefined) {
  const link = new URL(linkIn(mails.splice(0).at(-1)))
  const { status } = await fetch(new URL(link.pathname + link.search, origin ?? link), { method: 'POST' })
  expect(status).toBe(200)
}
