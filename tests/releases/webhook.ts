import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

/** A receiver of notices on this machine, which gives one answer to all. */
export async function openWebhook(status, headers = {}) {
  const received = []
  const server = createServer(async (request, response) => {
    received.push(await json(request))
    response.writeHead(status, headers).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    received,
    close: () => server.close().closeAllConnections(),
  }
}
