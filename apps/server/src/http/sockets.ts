import { STATUS_CODES } from 'node:http'
import { finished } from 'node:stream/promises'
import type { HttpBindings } from '@hono/node-server'
import { LIMITS } from '@leyline/protocol'
import type { MiddlewareHandler } from 'hono'
import { WebSocketServer, type WebSocket } from 'ws'

/** Often enough that no proxy takes a quiet socket for idle. */
const PING_MS = 25_000
/** A ping waits behind whatever is being sent, which on a slow line takes a while. */
const MOST_UNANSWERED_PINGS = 4

/** A socket server that drops any peer who stops answering pings, so that dead sockets do not use up a seat's share. */
export function createSocketServer(): WebSocketServer {
  const server = new WebSocketServer({ noServer: true, maxPayload: LIMITS.commandBytes })
  const silences = new WeakMap<WebSocket, number>()
  server.on('connection', (socket) => socket.on('pong', () => silences.delete(socket)))
  const pings = setInterval(() => {
    for (const socket of server.clients) {
      const silence = (silences.get(socket) ?? 0) + 1
      silences.set(socket, silence)
      if (silence > MOST_UNANSWERED_PINGS) socket.terminate()
      else socket.ping()
    }
  }, PING_MS).unref()
  return server.on('close', () => clearInterval(pings))
}

/** The adapter turns a handshake away with a status alone. This answers first, with the body that says why. */
export const explainRefusedSockets: MiddlewareHandler = async (c, next) => {
  await next()
  const { incoming, outgoing } = c.env as Pick<HttpBindings, 'incoming'> & Partial<HttpBindings>
  if (outgoing || c.res.status < 400) return
  const body = Buffer.from(await c.res.clone().arrayBuffer())
  const head = [`HTTP/1.1 ${c.res.status} ${STATUS_CODES[c.res.status]}`, 'connection: close']
  for (const [name, value] of c.res.headers) if (name !== 'content-length') head.push(`${name}: ${value}`)
  const { socket } = incoming
  socket.write(`${head.join('\r\n')}\r\ncontent-length: ${body.length}\r\n\r\n`)
  await Promise.allSettled([finished(socket.end(body), { readable: false })])
  socket.destroy()
}
